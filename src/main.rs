fn main() -> std::process::ExitCode {
    lastwon::main()
}
