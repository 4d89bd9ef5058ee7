#include <tinyxml2.h>

#include <cstdint>
#include <cstdio>

using namespace tinyxml2;

// Reads the attribute "in" as a T, stores that as the attribute "out" and prints its text.
template <typename T> static void convert(XMLElement *element, const char *label) {
    T value{};
    if (element->QueryAttribute("in", &value) == XML_SUCCESS) {
        element->SetAttribute("out", value);
        std::printf(" %s=%s", label, element->Attribute("out"));
    } else {
        std::printf(" %s=wrong-type", label);
    }
}

int main(int argc, char **argv) {
    XMLDocument document;
    XMLElement *element = document.NewElement("e");
    for (int i = 1; i < argc; i++) {
        element->SetAttribute("in", argv[i]);
        std::printf("[%s]", argv[i]);
        convert<int>(element, "int");
        convert<unsigned>(element, "unsigned");
        convert<int64_t>(element, "int64");
        convert<uint64_t>(element, "uint64");
        convert<bool>(element, "bool");
        convert<float>(element, "float");
        convert<double>(element, "double");
        std::putchar('\n');
    }
}
