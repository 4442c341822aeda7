//! Stands in for the `inventory` crate, and registers nothing.
//!
//! tract-linalg lists each of its kernels in a constructor, so that its dispatcher can choose among them. A linker must
//! keep whatever a constructor names: 300 kB gzipped. Kvisl calls its three kernels directly, and needs no list.

/// Drops the registration.
#[macro_export]
macro_rules! submit {
    ($($item:tt)*) => {};
}

/// Drops the declaration of a registry.
#[macro_export]
macro_rules! collect {
    ($($item:tt)*) => {};
}

/// An empty registry. tract both calls `iter::<T>` and iterates over it, as the real crate allows.
#[allow(non_camel_case_types)]
pub enum Registry<T: 'static> {
    iter,
    Never(std::marker::PhantomData<T>, std::convert::Infallible),
}

pub use Registry::iter;

type Empty<T> = std::iter::Empty<&'static T>;

impl<T> IntoIterator for Registry<T> {
    type Item = &'static T;
    type IntoIter = Empty<T>;

    fn into_iter(self) -> Empty<T> {
        std::iter::empty()
    }
}

impl<T> std::ops::Deref for Registry<T> {
    type Target = fn() -> Empty<T>;

    fn deref(&self) -> &Self::Target {
        &(std::iter::empty as fn() -> Empty<T>)
    }
}
