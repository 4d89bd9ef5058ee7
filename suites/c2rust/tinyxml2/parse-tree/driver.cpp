#include <tinyxml2.h>

#include <cstdio>
#include <iostream>
#include <iterator>
#include <string>

using namespace tinyxml2;

static void show(const char *text) {
    std::putchar('[');
    for (; *text; text++) {
        if (*text > 0 && *text < 32) std::printf("\\x%02x", *text);
        else std::putchar(*text);
    }
    std::puts("]");
}

static void walk(const XMLNode *parent, int depth) {
    for (const XMLNode *node = parent->FirstChild(); node; node = node->NextSibling()) {
        const char *kind = node->ToElement()       ? "element"
                           : node->ToComment()     ? "comment"
                           : node->ToDeclaration() ? "declaration"
                           : node->ToUnknown()     ? "unknown"
                           : node->ToText()->CData() ? "cdata"
                                                     : "text";
        std::printf("%*s%d %s ", 2 * depth, "", node->GetLineNum(), kind);
        show(node->Value());
        if (const XMLElement *element = node->ToElement()) {
            for (const XMLAttribute *a = element->FirstAttribute(); a; a = a->Next()) {
                std::printf("%*s%d @%s ", 2 * depth + 2, "", a->GetLineNum(), a->Name());
                show(a->Value());
            }
        }
        walk(node, depth + 1);
    }
}

int main(int argc, char **argv) {
    if (argc < 3) return 0;
    const std::string mode = argv[1], xml(std::istreambuf_iterator<char>(std::cin), {});
    XMLDocument document(std::string(argv[2]) == "decode", mode == "collapse"   ? COLLAPSE_WHITESPACE
                                                           : mode == "pedantic" ? PEDANTIC_WHITESPACE
                                                                                : PRESERVE_WHITESPACE);
    if (document.Parse(xml.c_str()) != XML_SUCCESS)
        std::printf("error: %s on line %d\n", document.ErrorName(), document.ErrorLineNum());
    else
        walk(&document, 0);
}
