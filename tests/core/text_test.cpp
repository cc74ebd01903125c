#include "core/text.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"

namespace shamble {
namespace {

template <typename Unit>
std::string stored_units(std::basic_string_view<Unit> text, bool big_endian) {
    std::string bytes;
    for (const Unit unit : text) {
        for (std::size_t byte = 0; byte < sizeof unit; ++byte) {
            bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof unit - 1 - byte : byte)));
        }
    }
    return bytes;
}

TEST(Text, ReadsTheSameInEveryEncoding) {
    const std::string expected = "a é 東 🧟\nb\n";
    EXPECT_EQ(decode_text(expected), expected);
    EXPECT_EQ(decode_text("\xEF\xBB\xBF" + expected), expected);
    for (const bool big_endian : {false, true}) {
        for (const std::size_t mark_left_out : {0, 1}) {
            const std::u16string_view utf16 = u"\uFEFFa é 東 🧟\r\nb\r\n";
            const std::u32string_view utf32 = U"\uFEFFa é 東 🧟\r\nb\r\n";
            EXPECT_EQ(decode_text(stored_units(utf16.substr(mark_left_out), big_endian)), expected);
            EXPECT_EQ(decode_text(stored_units(utf32.substr(mark_left_out), big_endian)), expected);
        }
    }
}

// Statistical detectors take several of these, in either encoding, for Czech or Baltic.
TEST(Text, OneOrTwoAccentsAreEnoughToTellWindows1252FromUtf8) {
    const std::pair<std::string, std::string> names[] = {{"Caf\xE9", "Café"},
                                                         {"M\xFCller\x92s", "Müller’s"},
                                                         {"H\xF4pital", "Hôpital"},
                                                         {"Joe\x92s", "Joe’s"},
                                                         {"Espa\xF1"
                                                          "a",
                                                          "España"},
                                                         {"Stra\xDF"
                                                          "e",
                                                          "Straße"},
                                                         {"\xC6r\xF8", "Ærø"},
                                                         {"Citt\xE0", "Città"},
                                                         {"Run\x85", "Run…"},
                                                         {"\x80", "€"},
                                                         {"\x93m\xB2\x94", "“m²”"}};
    const std::string long_start(100'000, 'x');
    for (const auto& [stored, name] : names) {
        for (const std::string& bytes : {stored, name}) {
            EXPECT_EQ(as_utf8(bytes), name);
            EXPECT_EQ(decode_text("id,name\r\n1," + bytes + "\r\n\x1a"), "id,name\n1," + name + "\n");
            EXPECT_EQ(decode_text("\xEF\xBB\xBF" + bytes), name);
            EXPECT_TRUE(decode_text(long_start + bytes) == long_start + name) << name;
        }
    }
}

TEST(Text, AByteThatIsNoLetterLosesNothingAfterIt) {
    const std::string long_middle(200'000, 'x');
    EXPECT_TRUE(as_utf8("\x81" + long_middle + "\xE9").ends_with(long_middle + "é"));
    // This is taken for UTF-8, in which E9 starts a character of three bytes.
    EXPECT_TRUE(as_utf8("ë" + long_middle + "\xE9,3\n").ends_with("x\xEF\xBF\xBD,3\n"));
    EXPECT_EQ(decode_text(stored_units<char16_t>({u"ab\0c", 4}, false)), std::string("ab\0c", 4));
}

TEST(Text, EveryKindOfLineEndIsOneLineEnd) {
    EXPECT_EQ(decode_text("a\r\nb\rc\nd\r\r\ne\r\rf\x1a"), "a\nb\nc\nd\ne\n\nf");
}

TEST(Text, AMarkdownFenceRoundItIsDropped) {
    EXPECT_EQ(decode_text("```csv\r\na\r\n```\r\n"), "\na\n");
    EXPECT_EQ(decode_text("```\na\n"), "```\na\n");
}

TEST(Text, AnyBytesBecomeUtf8ThatNeedsNoFurtherMending) {
    EXPECT_EQ(as_utf8("\xC0\xAF"), "À¯");  // An overlong "/".
    Random random(5);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes(random.below(12), '\0');
        for (char& byte : bytes) {
            byte = static_cast<char>(random.below(4) == 0 ? 0 : random.below(256));
        }
        const std::string text = decode_text(bytes);
        ASSERT_EQ(as_utf8(text), text);
    }
}

TEST(Text, SplitsIntoCharacters) {
    EXPECT_EQ(count_characters("aя東🧟"), 4U);
    EXPECT_EQ(first_character("東京"), "東");
}

TEST(Text, LinesAreNumberedWithTheBlankOnes) {
    LineReader lines("a\n\nb");
    EXPECT_EQ(lines.next(), "a");
    EXPECT_EQ(lines.next(), "");
    EXPECT_EQ(lines.next(), "b");
    EXPECT_EQ(lines.next(), std::nullopt);
    EXPECT_EQ(lines.number(), 3U);
}

TEST(Text, NumbersAreFiniteAndFillTheirText) {
    EXPECT_EQ(parse_number(" +1.5e1\xC2\xA0"), 15.0);
    EXPECT_EQ(parse_number("-.5"), -0.5);
    for (const char* text : {"", "nan", "inf", "1e999", "1x", "1 2", "+-1", "0x10"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
    EXPECT_EQ(parse_whole_number("1e6"), 1'000'000);
    EXPECT_EQ(parse_whole_number("1.5"), std::nullopt);
    for (const char* grouped : {"20.000", "+1.000", " 250.000", "1,000", "1.000.000"}) {
        EXPECT_EQ(parse_whole_number(grouped), std::nullopt) << grouped;
    }
    EXPECT_EQ(parse_whole_number("20.0"), 20);
    EXPECT_EQ(parse_whole_number("2000.000"), 2000);
    EXPECT_EQ(parse_whole_number("99999999999999999999"), std::nullopt);
}

TEST(Text, QuotedTextIsShortAndCannotDriveATerminal) {
    EXPECT_EQ(in_quotes("a\n\x1b[2J"), R"("a\x0a\x1b[2J")");
    EXPECT_EQ(in_quotes(std::string(47, 'a') + "東京"), '"' + std::string(47, 'a') + "...\"");
}

}  // namespace
}  // namespace shamble
