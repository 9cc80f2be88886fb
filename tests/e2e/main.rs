//! Tests of the built program.

mod solve;
