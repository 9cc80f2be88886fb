//! Tests of the built program.

mod rankings;
mod solve;
mod support;
