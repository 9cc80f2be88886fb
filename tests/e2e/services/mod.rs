//! The program among the real services of a Linux desktop, each started for one test.
//! `make test-desktop` runs those that are slow, or need much installed.

mod full_disk;
mod input_method;
mod screen_reader;
mod sound_server;
mod validation;
