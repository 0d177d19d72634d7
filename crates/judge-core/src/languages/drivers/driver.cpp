// Calls the function in solution.cpp on the JSON values on stdin, and prints its answer. The types are
// those of the user's function. Its file is included last, so that its macros change nothing here.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace judge_driver {

template <class T> constexpr bool is_pair = false;
template <class A, class B> constexpr bool is_pair<std::pair<A, B>> = true;

std::string input;
char *at;

void require(bool fits) {
    if (fits) return;
    std::fprintf(stderr, "the function's parameters do not fit the input, at `%.30s`\n", at);
    std::exit(1);
}

// Skips white space and commas, and takes the next character if it is this one.
bool take(char wanted) {
    while (*at == ',' || (*at > 0 && *at <= ' ')) at++;
    return *at == wanted && at++;
}

// Reads the four digits of a \u escape, and appends the character in UTF-8.
void read_escape(std::string &text) {
    auto unit = [] { return std::stoul(std::string((at += 4) - 4, 4), nullptr, 16); };
    unsigned long code = unit();
    if (code >> 10 == 0x36 && take('\\') && take('u')) code = 0x10000 + ((code & 1023) << 10) + (unit() & 1023);
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += char((more ? 0xff80 >> more : 0) | code >> 6 * more);
    while (more--) text += char(0x80 | (code >> 6 * more & 63));
}

template <class T> T read() {
    T value{};
    if constexpr (std::is_same_v<T, std::string>) {
        for (require(take('"')); *at != '"';) {
            require(*at);
            if (*at++ != '\\') value += at[-1];
            else if (*at++ == 'u') read_escape(value);
            else value += "\"\\/\b\f\n\r\t"[std::string("\"\\/bfnrt").find(at[-1]) % 8];
        }
        at++;
    } else if constexpr (std::is_same_v<T, char>) {
        value = read<std::string>()[0];
    } else if constexpr (std::is_same_v<T, bool>) {
        value = take('t');
        require(value || take('f'));
        at += value ? 3 : 4;
    } else if constexpr (std::is_arithmetic_v<T>) {
        require(!take('['));
        char *end;
        if constexpr (std::is_integral_v<T>) {
            long long number = std::strtoull(at, &end, 10);
            value = number;
            require(static_cast<long long>(value) == number);
        } else {
            value = std::strtod(at, &end);
        }
        require(end != at);
        at = end;
    } else if constexpr (is_pair<T>) {
        require(take('['));
        value = T{read<typename T::first_type>(), read<typename T::second_type>()};
        require(take(']'));
    } else {
        for (require(take('[')); !take(']');) value.push_back(read<typename T::value_type>());
    }
    return value;
}

template <class T> void write(const T &value, std::string &json) {
    char buffer[32];
    if constexpr (std::is_convertible_v<T, std::string>) {
        json += '"';
        for (unsigned char c : std::string(value)) {
            bool is_plain = c >= ' ' && c != '"' && c != '\\';
            json.append(buffer, std::snprintf(buffer, sizeof buffer, is_plain ? "%c" : "\\u%04x", c));
        }
        json += '"';
    } else if constexpr (std::is_same_v<T, char>) {
        write(std::string(1, value), json);
    } else if constexpr (std::is_same_v<T, bool>) {
        json += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        json += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        // The fewest digits that give the same number, as the other languages print.
        int digits = std::is_same_v<T, float> ? 6 : 15;
        do std::snprintf(buffer, sizeof buffer, "%.*g", digits++, double(value));
        while (digits <= 17 && T(std::strtod(buffer, nullptr)) != value);
        json += buffer;
    } else if constexpr (is_pair<T>) {
        write(value.first, json += '[');
        write(value.second, json += ',');
        json += ']';
    } else {
        json += '[';
        for (const typename T::value_type &item : value) write(item, json.back() == '[' ? json : json += ',');
        json += ']';
    }
}

template <class... Parameters, class Function> int run(Function function) {
#ifdef _WIN32
    _setmode(1, _O_BINARY);
#endif
    bool is_judged = std::getenv("JUDGE_CALL");
    if (is_judged) std::fputs("\036begin\n", stdout), std::fflush(stdout);
    for (int c; (c = std::getchar()) != EOF;) input += char(c);
    at = input.data();
    std::tuple<std::decay_t<Parameters>...> arguments{read<std::decay_t<Parameters>>()...};
    require(take('\0'));
    std::string json;
    write(std::apply([&](auto &...each) { return function(std::forward<Parameters>(each)...); }, arguments), json);
    std::printf(is_judged ? "\036json\n%s\n\036end\n" : "%s\n", json.c_str());
    return std::fflush(stdout);
}

template <class Result, class... Parameters> int call(Result (*function)(Parameters...)) {
    return run<Parameters...>(function);
}

template <class Class, class Result, class... Parameters> int call(Result (Class::*method)(Parameters...)) {
    return run<Parameters...>([=](auto &&...each) { return ((new Class())->*method)(each...); });
}

}  // namespace judge_driver

#if IS_LEETCODE && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
using namespace std;
#endif

#define main users_main
#include "solution.cpp"
#undef main

// `int` may be the user's macro for `long long`.
signed main() {
#if IS_LEETCODE
    return judge_driver::call(&Solution::FUNCTION_NAME);
#else
    return judge_driver::call(FUNCTION_NAME);
#endif
}
