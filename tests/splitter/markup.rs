//! `hyphenate` changes prose and nothing else.

use kvisl::Markup;

use crate::german;

/// A bar stands for each soft hyphen that is due.
#[track_caller]
fn assert_hyphenates(marked: &[&str]) {
    let mut de = german();
    for marked in marked {
        let text = marked.replace('|', "");
        assert_eq!(de.hyphenate(&text).unwrap().replace('\u{ad}', "|"), *marked);
        let mut markup = Markup::default();
        let pieces =
            text.split_inclusive([' ', '\n']).map(|piece| de.hyphenate_with(piece, Some(&mut markup)).unwrap());
        assert_eq!(pieces.collect::<String>().replace('\u{ad}', "|"), *marked, "in pieces");
    }
}

#[test]
fn html() {
    assert_hyphenates(&[
        "<garten-zaun\n  haustür\n  title='ein > Gartenzaun' class=hauptinhalt>Haus|tür</garten-zaun>",
        "Haus|tür&gartenzaun;Haus|tür <!-- ein > Gartenzaun --> Haus|tür",
        "<SCRIPT type=module>if (a > b) gartenzaun\n\ngartenzaun</SCRIPT> Haus|tür <pre><b>ein Gartenzaun</b></pre>",
        "<code/> Haus|tür <codex>Haus|tür</codex> <Knopf bei={() => gartenzaun > haustür}>Haus|tür</Knopf>",
        r#"<a href="<?= url("x") ?>" <?php if (a) { ?> class="a gartenzaun {{ b(">") }} gartenzaun" <?php } ?>>Haus|tür"#,
        "<div id=x\n\n gartenzaun>Haus|tür <select><option>Haustür<option>Hof</select> Haus|tür",
        "<?php echo gartenzaun ?> <% gartenzaun %> <![CDATA[ a > gartenzaun ]]> Haus|tür",
    ]);
}

#[test]
fn markdown() {
    assert_hyphenates(&[
        "**Haus|tür** _Haus|tür_ ![Haus|tür](gartenzaun \"Der (alte) Gartenzaun\") Haus|tür",
        "[Haus|tür][gartenzaun], [gartenzaun], [^gartenzaun] und [[Der Gartenzaun]]\n\n[gartenzaun]: /gartenzaun",
        "`ein gartenzaun` ``ein ` gartenzaun`` Haus|tür\n```js\ngartenzaun\n\n`gartenzaun\n```\nHaus|tür",
        "---\nslug: gartenzaun\n\ntitle: Haustür\n---\nHaus|tür\n\n---\nHaus|tür",
        "import Gartenzaun from 'gartenzaun'\nHaus|tür\n!!! warnhinweis\nDer import der Haus|tür",
        "[bildergalerie ids=1] [haus|tür](/a) ==Haus|tür== {{\n\n gartenzaun\n\n}} Haus|tür",
        "~~~\ngartenzaun\n~~~\n# Haus|tür",
    ]);
}

#[test]
fn placeholders_paths_and_code() {
    assert_hyphenates(&[
        "{{ benutzername }} ${benutzername} {n, plural, one {ein Gartenzaun}} %(benutzername)s $benutzername Haus|tür",
        "/gartenzaun ./gartenzaun produkte/gartenzaun C:\\Gartenzaun Fotos/Gartenzaun.jpg Haus|tür/Garten|tor",
        "https://example.de/?a=1&amp;gartenzaun https://example.de/{id}gartenzaun",
        "--gartenzaun zaun=gartenzaun gartenzaun() meinGartenzaun mein_gartenzaun #gartenzaun @gartenzaun",
    ]);
}

#[test]
fn signs_in_prose_are_no_markup_and_a_stray_one_hides_only_its_paragraph() {
    assert_hyphenates(&[
        "1 < 2: Haus|tür & Garten|zaun (Haus|tür), „Haus|tür“ ...Haus|tür. Geht`s zur Haus|tür? [Die Haus|tür ist zu]",
        "Kranken|pfleger(m/w/d) Haus|tür--Garten|zaun",
        "a <b Haustür\r\n\r\nHaus|tür { Haustür\n \nHaus|tür ` Haustür\n\nHaus|tür",
    ]);
}

#[test]
fn without_markup_everything_is_prose() {
    assert_eq!(german().hyphenate_with("<Haustür>", None).unwrap(), "<Haus\u{ad}tür>");
}
