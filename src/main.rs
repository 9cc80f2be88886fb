mod cli;
mod games;
mod model;
mod run;
mod scene;
mod theme;

fn main() -> std::process::ExitCode {
    cli::main()
}
