//! The JavaScript bindings, and the only place that names wasm-bindgen, js-sys and web-sys.
//!
//! Every argument arrives as a `JsValue` and is checked in `read`, so a wrong one throws an
//! `Error` where a typed parameter would be silently truncated.

mod host;
#[cfg(feature = "page-bindings")]
pub mod page;
mod read;
#[cfg(feature = "solver-bindings")]
pub mod solving;
mod write;

pub use host::split_letters;

/// The page's own module allocates little, and this allocator is a fraction of the usual one's size.
#[cfg(all(feature = "page-bindings", not(feature = "solver-bindings")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// A value for JavaScript, or an `Error` to throw.
type Answer<T = wasm_bindgen::JsValue> = Result<T, wasm_bindgen::JsError>;
