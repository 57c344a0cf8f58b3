fn main() -> std::process::ExitCode {
    surefoot::run()
}
