//! The JavaScript bindings. They convert values and decide nothing.
//!
//! The npm package's functions take each argument as a `JsValue` and check it in `read`, so that a
//! wrong one throws an `Error` where a typed parameter would be silently truncated. Functions that
//! only the site calls have plain typed parameters.
//!
//! The history's and the solver's modules return structs whose TypeScript types tsify generates.
//! The page's module builds its objects by hand, because serde would enlarge the first download.

#[cfg(feature = "dealer-bindings")]
mod dealing;
#[cfg(any(feature = "page-bindings", feature = "solver-bindings", feature = "dealer-bindings"))]
mod drawing;
#[cfg(feature = "history-bindings")]
mod history;
mod host;
#[cfg(feature = "package-bindings")]
pub mod package;
#[cfg(feature = "page-bindings")]
mod page;
#[cfg(feature = "package-bindings")]
mod read;
#[cfg(feature = "solver-bindings")]
mod solving;
#[cfg(feature = "workbook-bindings")]
mod workbook;
mod write;

/// The page's own module allocates little, and this allocator is a fraction of the usual one's size.
#[cfg(all(target_arch = "wasm32", feature = "page-bindings", not(feature = "solver-bindings")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// A value for the site, or a message of its catalogue to throw.
type PageResult<T = wasm_bindgen::JsValue> = Result<T, crate::message::Message>;

/// A value for a user of the npm package, or an `Error` to throw.
type ApiResult<T = wasm_bindgen::JsValue> = Result<T, wasm_bindgen::JsError>;
