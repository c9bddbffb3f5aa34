fn main() -> std::process::ExitCode {
    dari::run()
}
