mod audio;
mod games;
mod model;
mod run;
mod scene;
mod theme;

fn main() {}
