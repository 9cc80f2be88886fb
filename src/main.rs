mod games;
mod model;
mod render;
mod run;
mod scene;
mod theme;
mod timeline;

fn main() {}
