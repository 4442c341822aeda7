//! tract's sigmoid and tanh, applied in place.

cfg_select! {
    // The only kernels that it has here, without the dispatcher and its error type.
    target_arch = "wasm32" => {
        use tract_linalg::generic::{sigmoid::ssigmoid, tanh::stanh};

        pub(super) fn sigmoid(values: &mut [f32]) -> crate::error::Result<()> {
            values.iter_mut().for_each(|value| *value = ssigmoid(*value));
            Ok(())
        }

        pub(super) fn tanh(values: &mut [f32]) -> crate::error::Result<()> {
            values.iter_mut().for_each(|value| *value = stanh(*value));
            Ok(())
        }
    }
    _ => {
        use std::sync::LazyLock;

        use tract_linalg::Func;
        use tract_linalg::element_wise::ElementWise;

        use crate::error::{Error, Result};

        type Kernel = LazyLock<Option<Box<dyn ElementWise<f32>>>>;

        static SIGMOID: Kernel = LazyLock::new(|| Func::Sigmoid.ew_f32().ok());
        static TANH: Kernel = LazyLock::new(|| Func::Tanh.ew_f32().ok());

        fn run(kernel: &Kernel, values: &mut [f32]) -> Result<()> {
            let done = kernel.as_ref().and_then(|kernel| kernel.run(values).ok());
            done.ok_or_else(|| Error::Network("tract has no activation kernel for this processor".into()))
        }

        pub(super) fn sigmoid(values: &mut [f32]) -> Result<()> {
            run(&SIGMOID, values)
        }

        pub(super) fn tanh(values: &mut [f32]) -> Result<()> {
            run(&TANH, values)
        }
    }
}
