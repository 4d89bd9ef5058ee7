#include <muParser.h>
#include <muParserInt.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <memory>
#include <utility>
using std::string;

static std::map<string, std::array<double, 4>> cells; // A variable has four rows. Only `bulk` looks past the first.
static double *cell(const string &name, double v) { return (cells[name] = {v, v + 1, v + 2, v + 3}).data(); }
static void number(double v) { printf(" %.6f", std::fabs(v) < 5e-7 ? 0 : v); }

// 1 + 1 * first + 2 * second + ...
template <class... T> double weigh(T... x) { double sum = 1, k = 0; ((sum += ++k * x), ...); return sum + 0 * k; }
template <class... T> double row(int index, int, T... x) { return 100 * index + weigh(x...); }
template <class... T> double text(const char *s, T... x) { return (*s ? (unsigned char)*s : 0) + 10.0 * string(s).size() + weigh(x...); }
template <class... T> double data(void *p, T... x) { return *(double *)p + weigh(x...); }
static double seven = 7;
template <size_t> using Real = double;
template <size_t... I> void define(mu::ParserBase &p, std::index_sequence<I...>) {
    string n = std::to_string(sizeof...(I));
    p.DefineFun("f" + n, weigh<Real<I>...>);
    if constexpr (sizeof...(I) > 0) p.DefineFun("r" + n, row<Real<I>...>);
    p.DefineFunUserData("u" + n, data<Real<I>...>, &seven);
    if constexpr (sizeof...(I) <= 5) p.DefineFun("s" + n, text<Real<I>...>);
    if constexpr (sizeof...(I) < 10) define(p, std::make_index_sequence<sizeof...(I) + 1>());
}
static int octal(const char *s, int *position, double *value) { // @17 is 15
    int length = 1;
    if (s[0] != '@' || s[1] < '0' || s[1] > '7') return 0;
    for (*value = 0; s[length] >= '0' && s[length] <= '7'; length++) *value = *value * 8 + (s[length] - '0');
    return *position += length, 1;
}

int main(int argc, char **argv) { // real|int (COMMAND X Y)...
    mu::Parser real;
    mu::ParserInt whole;
    std::unique_ptr<mu::Parser> copy;
    mu::ParserBase *p = string(argv[1]) == "int" ? (mu::ParserBase *)&whole : &real;
    define(*p, std::make_index_sequence<0>()); // f0..f10, r1..r10, u0..u10, s0..s5
    for (char **a = argv + 2; *a; a += 3) {
        string c = a[0], x = a[1];
        double y = atof(a[2]), rows[4];
        bool defines = false;
        try {
            if (c == "eval" || c == "bulk" || c == "used" || c == "diff") p->SetExpr(x);
            else defines = true;
            if (c == "eval") { // Evaluates Y times, and at least once.
                for (int i = 0, count; i == 0 || i < y; i++) {
                    double *results = p->Eval(count);
                    for (int k = 0; k < count; k++) number(results[k]);
                }
            } else if (c == "bulk") {
                p->Eval(rows, 4);
                for (double v : rows) number(v);
            } else if (c == "used") {
                for (auto &v : p->GetUsedVar()) printf(" %s%s", v.first.c_str(), v.second ? "" : "?");
            } else if (c == "diff") number(((mu::Parser *)p)->Diff(cells["x"].data(), y, 0.25));
            else if (c == "list") {
                for (auto &v : p->GetVar()) printf(" %s", v.first.c_str()), number(*v.second);
                for (auto &v : p->GetConst()) printf(" const %s", v.first.c_str()), number(v.second);
            } else {
                if (c == "var") p->DefineVar(x, cells[x].data()), cell(x, y);
                if (c == "const") p->DefineConst(x, y);
                if (c == "string") p->DefineStrConst(x, a[2]);
                if (c == "fun") p->DefineFun(x, weigh<double>);
                if (c == "left" || c == "right") p->DefineOprt(x, weigh<double, double>, y, c == "left" ? mu::oaLEFT : mu::oaRIGHT, true);
                if (c == "prefix") p->DefineInfixOprt(x, +[](double v) { return 3 - v; }, y);
                if (c == "postfix") p->DefinePostfixOprt(x, y ? +[](double v) { return v * 4; } : +[](double v) { return v + 0.5; });
                if (c == "factory") p->SetVarFactory([](const char *name, void *) { return cell(name, string(name).size()); });
                if (c == "octal") p->AddValIdent(octal);
                if (c == "separators") p->SetDecSep(x[0]), p->SetArgSep(x[1]);
                if (c == "reset-locale") p->ResetLocale();
                if (c == "optimize") p->EnableOptimizer(y);
                if (c == "remove") p->RemoveVar(x);
                if (c == "clear") x == "var" ? p->ClearVar() : x == "const" ? p->ClearConst() : x == "fun" ? p->ClearFun()
                    : x == "binary" ? p->ClearOprt() : x == "prefix" ? p->ClearInfixOprt() : p->ClearPostfixOprt();
                if (c == "copy") copy = std::make_unique<mu::Parser>(*(mu::Parser *)p), p = copy.get();
                continue;
            }
            puts("");
        } catch (mu::ParserError &e) {
            defines ? printf("refused %d\n", e.GetCode()) : puts("invalid");
        }
    }
}
