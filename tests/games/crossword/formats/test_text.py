import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtpuzzles.games.crossword.formats.text import TextReader, to_html


@pytest.mark.parametrize(
    ("source", "text", "styles"),
    [
        ("H<sub>2</sub>O, x<SUP>2</SUP>", "H2O, x2", ((1, 2, "sub"), (6, 7, "sup"))),
        (" <em>a <strong>b</strong></em> ", "a b", ((0, 3, "i"), (2, 3, "b"))),
        ("<i>never closed", "never closed", ((0, 12, "i"),)),
        ("&quot;R&amp;B&quot; &lt;i&gt; R&copy", '"R&B" <i> R&copy', ()),
        ("x < y > z, <blank>, <a word>", "x < y > z, <blank>, <a word>", ()),
        ('<a href="page.html">Here</a><img src="cat.png" alt="!">', "Here!", ()),
        ("a<script>run()</script><style>b {}</style>", "a", ()),
        ("one<br/>two<p>three</p>", "one\ntwo\nthree", ()),
        ("nul\0 bell\a \ud800n\u0303", "nul bell ñ", ()),
    ],
)
def test_markup_gives_only_text_and_four_styles(source, text, styles):
    assert TextReader(is_html=True).styled(source) == (text, styles)


def test_plain_text_is_markup_only_where_it_clearly_is():
    read = TextReader(is_html=False).styled
    assert read("HTML's <b> or <br>") == ("HTML's <b> or <br>", ())
    assert read("<i>Jaws</i> star") == ("Jaws star", ((0, 4, "i"),))


@given(st.lists(st.sampled_from([*"<>&;ia/\nñ😀", "<i>", "&amp;", "<img src=x>"])), st.data())
def test_html_round_trip_keeps_the_text_and_each_letters_styles(pieces, data):
    text = "".join(pieces).strip()
    edge = st.integers(0, len(text))
    styles = data.draw(st.lists(st.tuples(edge, edge, st.sampled_from(["i", "b", "sub", "sup"]))))
    read_text, read_styles = TextReader(is_html=True).styled(to_html(text, tuple(styles)))

    def styled_letters(spans):
        return {(at, style) for start, end, style in spans for at in range(start, end)}

    assert (read_text, styled_letters(read_styles)) == (text, styled_letters(styles))
