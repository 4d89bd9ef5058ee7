#include <INIReader.h>

#include <iostream>
#include <iterator>
#include <string>

int main(int argc, char **argv) {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const INIReader reader(text.data(), text.size());
    if (reader.ParseError())
        std::cout << "error: line " << reader.ParseError() << '\n';
    for (const std::string &section : reader.Sections()) {
        std::cout << '[' << section << ']';
        for (const std::string &key : reader.Keys(section))
            std::cout << ' ' << key;
        std::cout << '\n';
    }
    for (int i = 1; i + 1 < argc; i += 2) {
        const std::string section = argv[i], name = argv[i + 1];
        std::cout << section << '.' << name << ": section=" << reader.HasSection(section)
                  << " value=" << reader.HasValue(section, name) << " raw=<" << reader.Get(section, name, "?")
                  << "> string=<" << reader.GetString(section, name, "?")
                  << "> int=" << reader.GetInteger64(section, name, -1)
                  << " unsigned=" << reader.GetUnsigned64(section, name, 1)
                  << " bool=" << reader.GetBoolean(section, name, false) << reader.GetBoolean(section, name, true) << '\n';
    }
}
