#include "interpreter/repair/article.h"

#include <gtest/gtest.h>

#include "tests/repair/support.h"

namespace atari::basic::test {
namespace {

const std::string sentence = "The next program shows what can be done with very little.\n";

std::string chosen(const std::string& article, std::optional<int> wanted = std::nullopt) {
  const Listing listing = listing_in(article, wanted);
  return listing.refusal.empty() ? text_of(listing) : listing.refusal;
}

std::string contents(const std::string& article) {
  std::string table;
  for (const ArticleListing& listing : choose_listing(decode_text(article), std::nullopt).listings) {
    table += std::to_string(listing.number) + '=' + listing.title + '|';
  }
  return table;
}

TEST(Article, ProseIsSkippedEvenIfItStartsWithANumber) {
  EXPECT_EQ(
      chosen(sentence + "256 remaining bytes are left for you\n\n1. Remove the disk.\n2. Type it in.\n\n"
                        "10 ? 1\n\n48 kilobytes will be enough for it.\n\n20 REM this is the end of it\n"),
      "10 ? 1\n20 REM this is the end of it\n");
}

TEST(Article, AListingMayBeExplainedPieceByPiece) {
  EXPECT_EQ(chosen("10 ? 1\n" + sentence + "20 ? 2\n" + sentence + "30 END\n"), "10 ? 1\n20 ? 2\n30 END\n");
}

TEST(Article, SeveralListingsAreNamedAndOneMustBeChosen) {
  const std::string article = sentence + "10 ? 1\n20 END\n" + sentence + "10 ? 2\n20 STOP\n";
  EXPECT_EQ(contents(article), "1=10 ? 1|2=10 ? 2|");
  EXPECT_EQ(chosen(article), "it has 2 listings; choose one with --listing N");
  EXPECT_EQ(chosen(article, 2), "10 ? 2\n20 STOP\n");
  EXPECT_EQ(chosen(article, 3), "there is no listing 3");
}

TEST(Article, NumbersAgreeWithTheHeadings) {
  const std::string article =
      "Program 3 is the one that matters most of all.\n5 ? 0\n" + sentence +
      "PROGRAM 2. Setup.\n10 ? 1\n## Listing 3\n20 ? 2\nProgram 4: Source\n0100 *=$600\n";
  EXPECT_EQ(contents(article), "5=5 ? 0|2=PROGRAM 2. Setup.|3=## Listing 3|4=Program 4: Source|");
  EXPECT_EQ(chosen(article, 3), "20 ? 2\n");
}

TEST(Article, CaptionsMayComeUnderTheirListings) {
  const std::string article = "10 ? 1\nListing 1.\n10 ? 2\nListing 2.\n";
  EXPECT_EQ(chosen(article, 1), "10 ? 1\n");
  EXPECT_EQ(chosen(article, 2), "10 ? 2\n");
}

TEST(Article, AListingMayBeContinued) {
  EXPECT_EQ(chosen("Listing 1.\n10 ? 1\nListing 1 (continued)\n20 ? 2\n"), "10 ? 1\n20 ? 2\n");
}

TEST(Article, QuotedLinesAreNoListing) {
  EXPECT_EQ(chosen(sentence + "20 ? 2\n" + sentence + "10 ? 1\n20 ? 2\n30 END\n"),
            "10 ? 1\n20 ? 2\n30 END\n");
}

TEST(Article, TheOnlyListingWithAHeadingNeedsNoChoosing) {
  EXPECT_EQ(chosen(sentence + "20 ? 9\nPROGRAM. Counting.\n10 ? 1\n20 ? 2\n"), "10 ? 1\n20 ? 2\n");
}

TEST(Article, ADamagedFirstLineBelongsToItsListing) {
  const std::string article =
      "Listing 1.\n10 ? 1\nListing 2.\nl0 REM it starts with a long remark.\n20 ? 2\n";
  EXPECT_EQ(text_of(repair(choose_listing(decode_text(article), 2).text).listing),
            "10 REM it starts with a long remark.\n20 ? 2\n");
}

TEST(Article, ADamagedFirstLineDoesNotHideTheStartOfAListing) {
  EXPECT_EQ(chosen("10 ? 1\n20 END\n" + sentence + "10 P0KE 1,2\n20 STOP\n", 2), "10 P0KE 1,2\n20 STOP\n");
}

TEST(PlainProgram, IsOneListingWhateverItsOrder) {
  for (const std::string program :
       {"20 ? 2\n10 ? 1\n10 ? 3\n", "Subroutines\n900 RETURN\nMain\n10 GOSUB 900\n",
        "10 ? 1\n20 ? 2\n# a patch\n20 ? 3\n", "10 this is not right\n20 END\nRUN\n"}) {
    EXPECT_EQ(contents(program), "");
    EXPECT_EQ(chosen(program, 1), text_of(read_listing(program)));
  }
  EXPECT_EQ(chosen("10 END\n", 2), "there is no listing 2: the file has only one");
}

}  // namespace
}  // namespace atari::basic::test
