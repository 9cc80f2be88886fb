mod audio;
mod cli;
mod games;
mod model;
mod render;
mod run;
mod scene;
mod theme;
mod timeline;

fn main() -> std::process::ExitCode {
    cli::main()
}
