//! The tables of docs/performance.md. Their first two columns say which rows the page shows.

use anyhow::{Context, Result};

use super::row::{HEADER, Row};

/// A line of the page that holds a row.
struct Entry<'a> {
    work: &'a str,
    peer: &'a str,
    /// Whether its table has a last column for the ratio with AVX2.
    has_avx2: bool,
}

/// Each line of the page, with its entry if it has one.
fn lines(page: &str) -> impl Iterator<Item = (&str, Option<Entry<'_>>)> {
    let mut header = None;
    page.lines().map(move |line| {
        if line.starts_with(HEADER) || !line.starts_with('|') {
            header = line.strip_prefix(HEADER);
            return (line, None);
        }
        let mut cells = line.split('|').skip(1).map(str::trim);
        let entry = header.zip(cells.next().zip(cells.next()));
        let entry =
            entry.map(|(more, (work, peer))| Entry { work, peer, has_avx2: !more.is_empty() });
        (line, entry.filter(|it| it.work != "---"))
    })
}

/// A regular expression for the page's benchmarks, or for those that it shows with AVX2 too.
pub(super) fn filter(page: &str, only_avx2: bool) -> String {
    let escape =
        |c: char| if c.is_ascii_punctuation() { format!("\\x{:02x}", c as u8) } else { c.into() };
    let entries = lines(page).filter_map(|(_, entry)| entry).filter(|it| it.has_avx2 || !only_avx2);
    let names = entries.map(|it| format!("{}/{}/", it.work, it.peer).chars().map(escape).collect());
    format!("^({})", names.collect::<Vec<String>>().join("|"))
}

/// The page with new figures, and the rows that it shows, in its order.
pub(super) fn refreshed<'a>(
    page: &str,
    rows: &'a [Row],
    avx2_rows: &'a [Row],
) -> Result<(String, Vec<&'a Row>)> {
    let (mut text, mut shown) = (String::new(), Vec::new());
    for (line, entry) in lines(page) {
        let Some(Entry { work, peer, has_avx2 }) = entry else {
            text += &format!("{line}\n");
            continue;
        };
        let find = |rows: &'a [Row]| {
            let row = rows.iter().find(|row| row.work == work && row.peer == peer);
            row.with_context(|| format!("the page has {work:?} against {peer}, which did not run"))
        };
        let avx2 =
            if has_avx2 { format!(" {:.2} |", find(avx2_rows)?.ratio()) } else { String::new() };
        text += &format!("{}{avx2}\n", find(rows)?.line());
        shown.push(find(rows)?);
    }
    Ok((text, shown))
}

#[cfg(test)]
mod tests {
    use super::super::row::Round;
    use super::*;

    fn row(work: &str, callers: &[[f64; 3]]) -> Row {
        let rounds = |times: &[f64; 3]| times.map(|ours| Round { ours, peer: 12.0 }).to_vec();
        let callers = callers.iter().map(|times| (String::new(), rounds(times))).collect();
        Row { work: work.into(), peer: "p".into(), amount: 1.0, counts_bytes: false, callers }
    }

    #[test]
    fn only_the_listed_rows_get_the_median_of_their_slower_caller() {
        let page =
            |a, b| format!("{HEADER} AVX2 |\n| --- | --- |\n{a}\n\n| b | p |\n\n{HEADER}\n{b}\n");
        let blank = page("| a.1 | p |", "| b | p | old |");
        assert_eq!(filter(&blank, true), r"^(a\x2e1\x2fp\x2f)");

        let rows = [
            row("b", &[[1.0; 3]]),
            row("a.1", &[[1.0, 9.0, 2.0], [3.0, 4.0, 5.0]]),
            row("c", &[[1.0; 3]]),
        ];
        let avx2_rows = [row("a.1", &[[6.0; 3]])];
        let expected = page(
            "| a.1 | p | 4.00 ns | 12.00 ns | 3.00 | 2.00 |",
            "| b | p | 1.00 ns | 12.00 ns | 12.00 |",
        );
        assert_eq!(refreshed(&blank, &rows, &avx2_rows).unwrap().0, expected);
        assert!(refreshed(&blank, &rows[1..], &avx2_rows).is_err());
    }
}
