mod audio;
mod cli;
mod games;
mod model;
mod ranking;
mod render;
mod run;
mod scene;
mod store;
mod theme;
mod timeline;

fn main() -> std::process::ExitCode {
    cli::main()
}
