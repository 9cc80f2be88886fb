//! What is drawn over every screen. It takes no input, and so is not on the stack.

pub mod notices;
pub mod statistics;
