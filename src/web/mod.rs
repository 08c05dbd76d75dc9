//! The JavaScript bindings, and the only place that names wasm-bindgen, js-sys and web-sys.
//!
//! What programs may call takes each argument as a `JsValue` and checks it in `read`, so a wrong
//! one throws an `Error` where a typed parameter would be silently truncated. What only the page
//! calls has plain typed parameters.

#[cfg(any(feature = "page-bindings", feature = "solver-bindings"))]
mod drawing;
#[cfg(feature = "history-bindings")]
mod history;
#[cfg(feature = "page-bindings")]
mod homework_link;
mod host;
#[cfg(feature = "page-bindings")]
pub mod page;
#[cfg(feature = "solver-bindings")]
mod read;
#[cfg(feature = "solver-bindings")]
pub mod solving;
#[cfg(feature = "history-bindings")]
mod workbooks;
mod write;

pub use host::split_letters;

/// The page's own module allocates little, and this allocator is a fraction of the usual one's size.
#[cfg(all(feature = "page-bindings", not(feature = "solver-bindings")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// A value for the site, or a message of its catalogue to throw.
type Reply<T = wasm_bindgen::JsValue> = Result<T, crate::message::Message>;

/// A value for a program, or an `Error` to throw.
type Answer<T = wasm_bindgen::JsValue> = Result<T, wasm_bindgen::JsError>;
