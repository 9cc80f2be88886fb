//! Runs the program with the real services of a Linux desktop, each started for one test.
//! `make test-desktop` runs the tests that are slow or need many packages installed.

mod full_disk;
mod input_method;
mod screen_reader;
mod sound_server;
mod validation;
