//! The bindings of the main crate, linked on their own.

use reverse_puzzle as _;
