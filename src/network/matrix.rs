//! tract's SIMD kernels, called directly: a matrix times a vector.
//!
//! Going through tract's dispatcher would link every kernel that it has into the wasm.

use tract_linalg::mmm::{DynKernel, FusedKerSpec, MatMatMulKer, OutputStoreKer};

/// Every vector that a kernel writes is a whole number of these, so no tile is ever partial.
pub(crate) const BLOCK: usize = 64;

/// Floats with the strictest alignment that any kernel asks for.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(256))]
pub(crate) struct Block([f32; BLOCK]);

/// Makes `blocks` hold at least `length` floats, and returns that many. Old contents stay.
pub(crate) fn floats(blocks: &mut Vec<Block>, length: usize) -> &mut [f32] {
    blocks.resize(blocks.len().max(length.div_ceil(BLOCK)), Block([0.0; BLOCK]));
    &mut bytemuck::cast_slice_mut(blocks)[..length]
}

type Kernel = unsafe fn(&[FusedKerSpec<f32>]) -> isize;

/// The best matrix-vector kernel for this processor, and the rows in one of its tiles.
fn choose_kernel() -> (Kernel, usize) {
    fn parts<const ROWS: usize>(kernel: &DynKernel<ROWS, 1, f32>) -> (Kernel, usize) {
        (kernel.kernel, kernel.mr())
    }
    #[cfg(target_arch = "x86_64")]
    if tract_linalg::x86_64::mmm::fma_mmm_f32_64x1.runnable() {
        return parts(&tract_linalg::x86_64::mmm::fma_mmm_f32_64x1);
    }
    cfg_select! {
        all(target_arch = "wasm32", target_feature = "simd128") => parts(&tract_linalg::wasm::wasm_f32_32x1),
        target_arch = "aarch64" => parts(&tract_linalg::arm64::arm64simd_mmm_f32_64x1_gen),
        _ => parts(&tract_linalg::generic::mmm::generic_f32_4x1),
    }
}

/// A matrix packed for the kernel: panels of rows, each stored column by column.
pub(crate) struct Matrix {
    kernel: Kernel,
    panel_rows: usize,
    columns: usize,
    packed: Vec<Block>,
}

impl Matrix {
    /// `values` is row-major. Rows of zeros are added up to a whole [`BLOCK`].
    #[inline(never)]
    pub fn new(values: &[f32], columns: usize) -> Self {
        let (kernel, panel_rows) = choose_kernel();
        let mut packed = Vec::new();
        let panels = floats(&mut packed, (values.len() / columns).next_multiple_of(BLOCK) * columns);
        for (row, values) in values.chunks_exact(columns).enumerate() {
            let start = row / panel_rows * panel_rows * columns + row % panel_rows;
            for (column, &value) in values.iter().enumerate() {
                panels[start + column * panel_rows] = value;
            }
        }
        Self { kernel, panel_rows, columns, packed }
    }

    /// Adds this matrix times `vector` to `sums`.
    pub fn add_product(&self, vector: &[f32], sums: &mut [f32]) {
        let packed: &[f32] = bytemuck::cast_slice(&self.packed);
        assert!(vector.len() == self.columns && sums.len() * self.columns == packed.len());
        let panels = packed.chunks_exact(self.panel_rows * self.columns);
        for (panel, sums) in panels.zip(sums.chunks_exact_mut(self.panel_rows)) {
            self.add_panel(panel, vector, sums);
        }
    }

    /// The same for many vectors that lie end to end, as their sums do. Each panel stays in the cache for all of them.
    fn add_products(&self, vectors: &[f32], sums: &mut [f32]) {
        let packed: &[f32] = bytemuck::cast_slice(&self.packed);
        let rows = packed.len() / self.columns;
        assert!(vectors.len() * rows == sums.len() * self.columns);
        for (index, panel) in packed.chunks_exact(self.panel_rows * self.columns).enumerate() {
            for (vector, sums) in vectors.chunks_exact(self.columns).zip(sums.chunks_exact_mut(rows)) {
                self.add_panel(panel, vector, &mut sums[index * self.panel_rows..][..self.panel_rows]);
            }
        }
    }

    #[inline(always)]
    fn add_panel(&self, panel: &[f32], vector: &[f32], sums: &mut [f32]) {
        let sums = sums.as_mut_ptr();
        let (pa, pb) = (panel.as_ptr().cast(), vector.as_ptr().cast());
        let store = OutputStoreKer { ptr: sums.cast(), row_byte_stride: 4, col_byte_stride: 4, item_size: 4 };
        let steps = [
            FusedKerSpec::Clear,
            FusedKerSpec::AddMatMul { k: self.columns, pa, pb, packing: 0 },
            FusedKerSpec::PerRowAdd(sums),
            FusedKerSpec::Store(store),
            FusedKerSpec::Done,
        ];
        // SAFETY: the kernel runs on this processor. It reads one aligned panel and `columns` floats of `vector`,
        // and reads and writes `panel_rows` floats of `sums`; both callers cut their slices to those lengths.
        let status = unsafe { (self.kernel)(&steps) };
        assert_eq!(status, 0, "tract's kernel lacks a step that every kernel has");
    }
}

/// A matrix and a bias, applied to all the positions of a word or sentence at once.
pub(crate) struct Affine {
    matrix: Matrix,
    pub inputs: usize,
    /// Filled up to the matrix's rows.
    bias: Vec<f32>,
}

impl Affine {
    pub fn new(weights: &[f32], mut bias: Vec<f32>) -> Self {
        let inputs = weights.len() / bias.len();
        bias.resize(bias.len().next_multiple_of(BLOCK), 0.0);
        Self { matrix: Matrix::new(weights, inputs), inputs, bias }
    }

    pub fn apply(&self, vectors: &[f32]) -> Vec<f32> {
        let mut sums = self.bias.repeat(vectors.len() / self.inputs);
        self.matrix.add_products(vectors, &mut sums);
        sums
    }
}
