// Listings as they are found: what is taken off them, what is left alone, and what needs --repair.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "interpreter/convert/conversion.h"
#include "tests/repair/support.h"

namespace atari::basic::test {
namespace {

// The lines, and then each warning in brackets.
std::string read(std::string_view file) {
  const Listing listing = listing_in(file);
  std::string text = listing.refusal + text_of(listing);
  for (const Notice& warning : listing.warnings) text += '[' + warning.message + ']';
  return text;
}

std::string without(std::string_view wrappers) {
  return fmt::format("10 A=1\n20 PRINT A<2\n[read without {}]", wrappers);
}

TEST(Forms, ChecksumsComeOff) {
  for (const char* file :
       {"GD 10 A=1\nSS 20 PRINT A<2\n", "[GD] 10 A=1\n[4F] 20 PRINT A<2\n", "gd  10 A=1\n0l  20 PRINT A<2\n",
        "10 A=1   <OM>\n20 PRINT A<2 <BR>\n", "10 A=1\t[123]\n20 PRINT A<2\t[7F]\n"}) {
    EXPECT_EQ(read(file), without("checksums")) << file;
  }
  EXPECT_EQ(text_of(listing_in("10 A=1  OM\n20 REM HI  BH\n30 NEXT A  IO\n")),
            "10 A=1\n20 REM HI\n30 NEXT A\n");
}

TEST(Forms, AMisreadChecksumGoesWithTheRest) {
  EXPECT_EQ(
      text_of(listing_in("AB 1 END\nCD 2 END\nEF 3 END\nGH 4 END\n55 5 END\nK 6 END\nLM7 END\nNO 8 EMD\n")),
      "1 END\n2 END\n3 END\n4 END\n5 END\n6 END\n7 END\n8 EMD\n");
}

TEST(Forms, MarginsComeOff) {
  EXPECT_EQ(read("He wrote:\n> > 10 A=1\n> > 20 PRINT A<2\n"), without("mail quoting"));
  EXPECT_EQ(read(" JS> 10 A=1\n JS> 20 PRINT A<2\n"), without("mail quoting"));
  EXPECT_EQ(read("- 10 A=1\n- 20 PRINT A<2\n"), without("bullets"));
  EXPECT_EQ(read("`10 A=1`\n`20 PRINT A<2`\n"), without("code marks"));
  for (const char* file : {"     1\t10 A=1\n     2\t\n     3\t20 PRINT A<2\n", "1:10 A=1\n2:20 PRINT A<2\n",
                           "41 │ 10 A=1\n42 │ 20 PRINT A<2\n", "1. 10 A=1\n2. 20 PRINT A<2\n"}) {
    EXPECT_EQ(read(file), without("a viewer's line numbers")) << file;
  }
  EXPECT_EQ(text_of(listing_in("1\n1 END\n2\n2 END\n3\n3 END\n")), "1 END\n2 END\n3 END\n");
}

TEST(Forms, ColumnsAreStillThoseOfTheFile) {
  EXPECT_EQ(listing_in("> GD 10 A=1\n> SS 20 END\n").lines[0].column_of(3), 9);
}

TEST(Forms, CodeMarksComeOff) {
  for (const char* file : {"Try: [CODE=basic]10 A=1\n20 PRINT A<2[/CODE] Bye\n",
                           "{{{\n10 A=1\n20 PRINT A<2\n}}}\n", "{code:none}10 A=1\n20 PRINT A<2{code}\n"}) {
    EXPECT_EQ(read(file), without("code marks")) << file;
  }
}

TEST(Forms, HtmlComesOff) {
  for (const char* file : {"<HTML><BODY><P>10 A=1<BR>20 PRINT A&#60;2</P></BODY></HTML>",
                           "10 A=1<br />\n20&nbsp;PRINT A&lt;2<br />\n",
                           "<pre class=\"x\"><span class=\"n\">10</span> A=<b>1</b>\n20 PRINT A<2</pre>\n",
                           "<!DOCTYPE html>\n<script>\n5 END\n</script>Type <code>RUN</code> now.\n<pre>10 "
                           "A=1\n20 PRINT A&#x3C;2</pre>"}) {
    EXPECT_EQ(read(file), without("HTML")) << file;
  }
  EXPECT_EQ(read("10 A=1\n20 PRINT A&lt;2\n"), without("HTML entities"));
  EXPECT_EQ(read("10 A=1\n20 PRINT A&amp;lt;2\n"), without("HTML entities"));
  EXPECT_EQ(text_of(listing_in("10 ? &quot;&amp;lt;&quot;\n")), "10 ? \"&lt;\"\n");
  EXPECT_EQ(read("<html><p>Not found</p></html>"), "an HTML page with no listing in it");
}

TEST(Forms, APageWithTwoListingsAsksWhich) {
  const char* const page =
      "<html><h2>Listing 1</h2><pre>10 A=1</pre><h2>Listing 2</h2><pre>10 A=2</pre></html>";
  EXPECT_EQ(read(page), "it has 2 listings; choose one with --listing N");
  EXPECT_EQ(text_of(listing_in(page, 2)), "10 A=2\n");
}

TEST(Forms, OtherTextComesOff) {
  EXPECT_EQ(read("\x1B[1;31m10\x1B[0m A=1\n20 PRINT A<2\x1B[K\n"), without("a terminal's colors"));
  EXPECT_EQ(read("10 A=3D1\n20 PRINT =\nA<2\n"), without("quoted-printable encoding"));
  EXPECT_EQ(read("1. Print it\n```\n10 A=1\n20 PRINT A<2\n```\n20) Remember\n"), without("numbered text"));
  EXPECT_EQ(read("READY\nLIST\n10 A=1\n20 PRINT A<2\nRUN\n10\n20\n\nREADY\n"), without("a run's output"));
  EXPECT_EQ(read("10 A=1\u202820 END\u2028"), "10 A=1\n20 END\n");
  EXPECT_EQ(read("> 10 A=1 <AA>\n> 20 PRINT A&lt;2 <BB>\n"),
            without("mail quoting, checksums and HTML entities"));
}

TEST(Forms, TurboIsPeeledToo) {
  const Listing listing = listing_in("AB 10 DO\nCD 20 CLS\nEF 30 LOOP\n");
  EXPECT_EQ(text_of(listing), "10 DO\n20 CLS\n30 LOOP\n");
  EXPECT_EQ(listing.dialect, DialectName::turbo);
}

TEST(Forms, APasteOfAWrappedListingRunsNoneOfItsProse) {
  EXPECT_EQ(text_of(read_listing("Run this:\n> 10 A=1\n> 20 END\nBye\n", Reading::entered)),
            "10 A=1\n20 END\n");
  EXPECT_EQ(text_of(read_listing("10 INPUT A\nRUN\n5\n", Reading::entered)), "10 INPUT A\nRUN\n5\n");
}

TEST(Forms, WhatOnlyLooksLikeAWrapperStays) {
  for (const char* file :
       {"10 PRINT \"<html><pre>\"\n20 PRINT \"&lt;</pre>\"\n",
        "10 REM [code] &amp; <br>\n20 DATA [/code],=3D\n", "10 NEXT AB\n20 PRINT CD\n30 GOTO EF\n",
        "10 REM <AB>\n20 REM <CD>\n", "10 ON 1 GOTO 20\n11 ON 2 GOTO 10\n", "10. PRINT 1\n",
        "10 REM [\"X\"]\n20 PRINT \"[\";A;\"]\"\n", "10 IF A<B OR C>D THEN 10\n",
        "10 PRINT \"PRESS [ESC] OR [A]\"\n20 PRINT \"C:\\DATA\"\n"}) {
    EXPECT_EQ(read(file), file);
    EXPECT_EQ(repaired(file), file);
  }
  EXPECT_EQ(text_of(listing_in("> 10 A=1\n> 20 A=2\n10 A=3\n")), "10 A=3\n");
}

TEST(Forms, TheWriterKeepsWhatLooksLikeAWrapper) {
  for (const char* atascii : {"10 A=1 <AB>\x9B"
                              "20 A=2 <CD>\x9B",
                              "10 ? [\"~A\"]\x9B", "10 ? A&lt;2\x9B"}) {
    EXPECT_EQ(convert(convert(atascii, Form::utf8).file, Form::atascii).file, atascii);
  }
}

TEST(Forms, LineEndsAreThoseThatGiveValidLines) {
  EXPECT_EQ(read("10 A$=\"\n1\r2\n3\"\x9B"), "10 A$=\"\n1\r2\n3\"\n");
  const std::string code = "10 A$=\"\n" + std::string(100, '\x85') + "\"";
  EXPECT_EQ(read(code + "\x9B"), code + "\n");
  EXPECT_EQ(read("10 A=1\x9B"
                 "20 A=2\x9B"
                 "30 A=3\n40 A=4\x9B"),
            "10 A=1\n20 A=2\n30 A=3\n40 A=4\n");
}

TEST(Forms, AProgramInAtasciiMayBeInLowerCase) {
  EXPECT_EQ(read("10 print \"a\"\x9B"), "10 PRINT \"a\"\n");
  EXPECT_EQ(text_of(read_listing("10 print\x9B", Reading::entered)), "10 print\n");
}

TEST(Forms, AtasciiThatWasSavedAsUtf8IsRead) {
  const std::string expected =
      "10 ? \"\xC1\x80\"\n20 END\n[read as ATASCII that an editor has saved as UTF-8]";
  EXPECT_EQ(read("10 ? \"Á€\"›20 END›\n"), expected);
  EXPECT_EQ(read("10 ? \"Á\u0080\"\u009B20 END\u009B"), expected);
  EXPECT_EQ(read("10 ? \"Á€\"›\r\n20 END›\r\n"), expected);
  EXPECT_EQ(read("10 REM A › B\n20 END\n"), "10 REM A ? B\n20 END\n");
}

TEST(Forms, AccentsFromACodePageBringAWarning) {
  EXPECT_NE(read("10 PRINT \"Gr\xFC\xDF"
                 "e\"\n")
                .find("Windows-1252 or ISO 8859-2, save the file as UTF-8"),
            std::string::npos);
  EXPECT_TRUE(listing_in("10 PRINT \"\xD3tart \xCD\xC5\xCE\xD5\"\n").warnings.empty());
}

TEST(Forms, ExtendedStringsAreRead) {
  EXPECT_EQ(read("10 ? [\"{2*hline}~A{del}~\\~\\7D\"];\"\\00\"\n"),
            std::string("10 ? \"\x12\x12\xC1\xFE~}\";\"\0\"\n", 18));
  EXPECT_EQ(read("10 ? [\"A\"B\"]\n"), "10 ? \"A\"\"B\"\n");
}

TEST(Forms, SourceForTbxlParserHasEscapesForCertain) {
  EXPECT_EQ(read("do\n  ? \"\\7DA\";[\"{hline}\"]\nloop\n"), read("do\n  ? \"}A\";\"─\"\nloop\n"));
  EXPECT_EQ(read("do\n  ? \"\\7DA\"\nloop\n"), read("do\n  ? \"}A\"\nloop\n"));
}

TEST(Forms, DoubtfulEscapesNeedRepairAndSaySo) {
  EXPECT_EQ(
      read("10 ? \"\\7DHI\"\n"),
      "10 ? \"\\7DHI\"\n[\\7D is read as it stands; if it is meant for another character, use --repair]");
  EXPECT_EQ(repaired("10 ? \"\\7DHI \\\\\"\n"), "10 ? \"}HI \\\"\n");
  EXPECT_EQ(repaired("10 ? \"[CLEAR][2 DOWN]PRESS [ESC]\"\n"), "10 ? \"}\x1D\x1DPRESS [ESC]\"\n");
  EXPECT_TRUE(repair_of("10 ? \"[CLEAR]\"\n").listing.warnings.empty());
}

TEST(Forms, RepairPartsLinesThatRanTogether) {
  EXPECT_EQ(
      repaired("10 REM SEE 15 FOR MORE 20 ? \"A 25 END\" 30 IF A THEN 40 40 DATA 1, 45 50 ON 60 GOTO 10\n"),
      "10 REM SEE 15 FOR MORE\n20 ? \"A 25 END\"\n30 IF A THEN 40\n40 DATA 1, 45\n50 ON 60 GOTO 10\n");
  EXPECT_EQ(repaired("10 A=1 20 PRINT\nA 30 END\n40 END\n"), "10 A=1\n20 PRINT A\n30 END\n40 END\n");
  EXPECT_EQ(repaired("10 REM WAS 20 END\n"), "10 REM WAS 20 END\n");
}

TEST(Forms, RepairKnowsTheSignsThatScannersMisread) {
  EXPECT_EQ(repaired("© 1983 by me\n© GRAPHICS ®\n1 ? \"©\":POKE 1,©\n"),
            "0 GRAPHICS 0\n1 ? \"(C)\":POKE 1,0\n");
  EXPECT_EQ(repaired("10 2 \"A\":2? 1:IF 1 THEN 7\"B\"\n20 IF 1 THEN 2:? 27\n"),
            "10 ? \"A\":? 1:IF 1 THEN ?\"B\"\n20 IF 1 THEN 2:? 27\n");
  EXPECT_EQ(repaired("10 DIM A$(1),B$(1),BS$(1):AS$=CHRS$(1):B$=A$S:BS$=B$\n"),
            "10 DIM A$(1),B$(1),BS$(1):A$=CHR$(1):B$=A$:BS$=B$\n");
}

TEST(Forms, RepairJoinsRowsThatAScannerHasSpacedOut) {
  const std::string start = "10 A=1\n20 A=2\n30 A=3\n40 A=4\n50 A=5\n60 DIM A(1,20),B(1,20):Q=0.4:ANZ=3:TM=";
  std::string spaced;
  for (const char c : start + "\n1\n70 END\n") spaced += c == '\n' ? "\n\n" : std::string{c};
  EXPECT_EQ(repaired(spaced), start + "1\n70 END\n");
}

TEST(Forms, RepairDropsTheNumbersOfPages) {
  for (const char* foot : {"\n10\n\n", "\n10 COMPUTE! June 1984\n\n", "\nHOME COMPUTING\n10\n\n",
                           "10\nHOME COMPUTING\n", "84 ANTIC, The Atari Resource\n"}) {
    EXPECT_EQ(repaired(fmt::format("10 A=1\n20 A=2\n{}30 ? A\n", foot)), "10 A=1\n20 A=2\n30 ? A\n") << foot;
  }
}

}  // namespace
}  // namespace atari::basic::test
