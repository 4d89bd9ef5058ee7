#include <fmt/chrono.h>

#include <ctime>
#include <string>

// Arguments: SPEC, then Unix times.
int main(int argc, char **argv) {
    if (argc < 2) return 0;
    const std::string pattern = std::string("{:") + argv[1] + "}";
    try {
        for (int i = 2; i < argc; i++) {
            const std::tm time = fmt::gmtime(static_cast<std::time_t>(std::stoll(argv[i])));
            fmt::print("{}\n", fmt::format(fmt::runtime(pattern), time));
        }
    } catch (const fmt::format_error &error) {
        fmt::print("error: {}\n", error.what());
    }
}
