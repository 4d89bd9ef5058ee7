#include <fmt/format.h>

#include <string>

// Arguments: pairs of SPEC and a signed 64-bit integer.
int main(int argc, char **argv) {
    for (int i = 1; i + 1 < argc; i += 2) {
        try {
            const std::string pattern = std::string("[{:") + argv[i] + "}]\n";
            fmt::print("{}", fmt::format(fmt::runtime(pattern), std::stoll(argv[i + 1])));
        } catch (const fmt::format_error &) {
            fmt::print("error: bad spec {}\n", argv[i]);
        }
    }
}
