//! The envelope of every model file: magic string, format version, checksum, then a postcard body.

use serde::de::DeserializeOwned;

use crate::error::{Error, Result, ensure_sound};

pub(crate) static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// One kind of model file.
pub(crate) struct Format {
    pub name: &'static str,
    pub magic: [u8; 8],
    pub version: u32,
}

/// A file of the right kind, in a known version.
pub(crate) struct File<'a> {
    pub version: u32,
    pub checksum: u32,
    body: &'a [u8],
}

impl File<'_> {
    #[inline(never)]
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T> {
        postcard::from_bytes(self.body).map_err(|_| Error::DamagedModel("its contents cannot be decoded"))
    }
}

impl Format {
    #[cfg(feature = "corpus")]
    pub fn read<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        self.open(bytes)?.decode()
    }

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<File<'a>> {
        let file = self.open_embedded(bytes)?;
        ensure_sound(
            CRC.checksum(file.body) == file.checksum,
            "its checksum is wrong, so it was cut short or changed",
        )?;
        Ok(file)
    }

    /// Bytes inside the program are as safe as its code, so no start waits for their checksum.
    pub fn open_embedded<'a>(&self, bytes: &'a [u8]) -> Result<File<'a>> {
        const CUT_SHORT: Error = Error::DamagedModel("it is cut short");
        let rest = bytes.strip_prefix(&self.magic).ok_or(Error::NotAModel(self.name))?;
        let (version, rest) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
        let (checksum, body) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
        let (version, checksum) = (u32::from_le_bytes(*version), u32::from_le_bytes(*checksum));
        if version > self.version {
            return Err(Error::NewerModel { found: version, supported: self.version });
        }
        ensure_sound(version > 0, "its format version never existed")?;
        Ok(File { version, checksum, body })
    }

    #[cfg(feature = "corpus")]
    pub fn write(&self, body: &impl serde::Serialize) -> Result<Vec<u8>> {
        let body = postcard::to_allocvec(body).map_err(|error| Error::Corpus(error.to_string()))?;
        Ok([&self.magic[..], &self.version.to_le_bytes(), &CRC.checksum(&body).to_le_bytes(), &body].concat())
    }
}
