//! A problem's name, number and identity, from its url.

/// What a url says of its problem.
pub struct Address {
    /// Such as `boj-14499`.
    pub name: String,
    /// What its judge calls it, such as `14499` or `118-a`.
    pub number: String,
    /// Equal for two addresses only if they are of the same problem.
    pub identity: String,
}

impl Address {
    /// Reads an http or https url. The problem's title tells apart those that share a page.
    pub fn parse(url: &str, title: Option<&str>) -> Option<Self> {
        url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
        let parts: Vec<_> = parts(url).collect();
        let (host, path) = parts.split_first()?;
        let on = |site| is_on_site(url, site);
        let on_codeforces = || on("codeforces.com") || on("codeforc.es");
        let known = match path {
            ["problem", number] if on("acmicpc.net") => Some(("boj", slug(number))),
            [.., "problem", number] | ["problem", number, ..] if on("jungol.co.kr") => {
                Some(("jungol", slug(number)))
            }
            [.., "problems" | "curated-cards", name]
            | [.., "problems" | "curated-cards", name, _]
                if on("codetree.ai") =>
            {
                Some(("codetree", slug(name)))
            }
            [number] if on("boj.kr") => Some(("boj", slug(number))),
            [.., "lessons", number] if on("programmers.co.kr") => {
                Some(("programmers", slug(number)))
            }
            [.., "tasks", task] if on("atcoder.jp") => Some(("atcoder", slug(task))),
            [.., "problems", name] if on("kattis.com") => Some(("kattis", slug(name))),
            ["problems", name, ..] | ["contest", _, "problems", name, ..]
                if on("leetcode.com") || on("leetcode.cn") =>
            {
                Some(("leetcode", slug(name)))
            }
            [.., "problem" | "gymProblem", contest, letter] | [.., contest, "problem", letter]
                if on_codeforces() =>
            {
                Some(("cf", slug(&format!("{contest} {letter}"))))
            }
            // All of a contest's statements, with titles such as "A. Watermelon".
            [.., "contest" | "gym", contest, "problems"] if on_codeforces() => {
                let letter =
                    title.and_then(|title| title.split_once('.')).map(|(letter, _)| letter);
                let letter =
                    letter.filter(|letter| letter.chars().all(|c| c.is_ascii_alphanumeric()));
                letter.map(|letter| ("cf", slug(&format!("{contest} {letter}"))))
            }
            [.., file] if on("github.com/woowacourse-precourse") => file
                .strip_prefix("PROBLEM")
                .map(|number| ("onboarding", slug(number.trim_end_matches(".md")))),
            _ => None,
        };
        if let Some((judge, number)) = known {
            let name = format!("{judge}-{number}");
            return Some(Self { identity: name.clone(), name, number });
        }
        // Its urls have only an id, in which letter case counts. The number is in the title.
        let id = url.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix("contestProbId="));
        if let (true, Some(id)) = (on("swexpertacademy.com"), id) {
            let number = slug(title.and_then(split_number).map_or(id, |(number, _)| number));
            let (name, identity) = (format!("swea-{number}"), format!("swea {id}"));
            return Some(Self { name, number, identity });
        }
        // On any other site, every part of the url but the language may matter.
        let (page, fragment) = url.split_once('#').unwrap_or((url, ""));
        let query = page.split_once('?').map_or("", |(_, query)| query).split('&');
        let is_language = |pair: &str| pair.starts_with("lang=") || pair.starts_with("locale=");
        let query: Vec<_> = query.filter(|pair| !pair.is_empty() && !is_language(pair)).collect();
        // Below `problem/12`, the rest of the path may be a tab, and the query a place in a list.
        let marker =
            path.iter().rposition(|part| ["problem", "problems", "task", "tasks"].contains(part));
        let named = path
            .iter()
            .rposition(|part| !is_filler(part))
            .filter(|&at| marker.is_some_and(|marker| marker < at));
        let pairs = query.iter().filter_map(|pair| pair.split_once('='));
        let ids = pairs.filter(|(key, _)| named.is_none() || key.to_lowercase().ends_with("id"));
        let own_path = &path[..named.map_or(path.len(), |at| at + 1)];
        let rest: Vec<_> = own_path.iter().copied().chain(ids.map(|(_, id)| id)).collect();
        let host = host.trim_start_matches("www.").to_lowercase();
        Some(Self {
            name: short_name(&host, rest.iter().copied().chain(fragment.split('/')), title),
            number: slug(rest.last().unwrap_or(&"")),
            identity: format!("{host} {path:?} {query:?} {fragment:?} {title:?}"),
        })
    }
}

/// Splits `23. Merge k Sorted Lists` into the number and the title. A number alone has an empty title.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let title = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - title.len()];
    let after_dot = title.strip_prefix('.').filter(|rest| rest.starts_with(char::is_whitespace));
    let title = if title.is_empty() { title } else { after_dot?.trim() };
    (!number.is_empty()).then_some((number, title))
}

/// Words in a url that do not tell one problem or site from another.
const FILLERS: &str = "ac acm archive archiveproblem arena asp aspx br cn co com competitions contest contests course \
    description display displaywithfile edu en gov htm html index ja jsp judge ko lesson net oj old onlinejudge open org p \
    page php practice problem problema probleme problems problemset problemsets rb room round ru services sets show \
    showproblem statement static submissions submit task tasks view viewproblem viewproblem2 www zh";
/// A name that is longer is hard to type and to read in a list.
const LONGEST_NAME: usize = 32;

fn is_filler(part: &str) -> bool {
    slug(part)
        .split_terminator('-')
        .all(|word| FILLERS.split_whitespace().any(|filler| filler == word))
}

/// A name from the site and from the url's last two `parts`, or the start of the last one if those do
/// not fit. The title replaces a part that people cannot read, such as a hash.
fn short_name<'a>(host: &str, parts: impl Iterator<Item = &'a str>, title: Option<&str>) -> String {
    let labels: Vec<_> = host.split(':').next().unwrap_or(host).split('.').collect();
    let named = labels.iter().rev().skip(1).find(|label| !is_filler(label) && **label != "github");
    let site = slug(named.unwrap_or(&labels[0]));
    let is_opaque = |part: &str| {
        part.contains('%')
            || part.len() > 10 && part.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
    };
    let (opaque, parts): (Vec<_>, Vec<_>) = parts.partition(|part| is_opaque(part));
    let mut parts: Vec<_> = parts.into_iter().map(slug).collect();
    parts.retain(|part| !is_filler(part));
    if parts.is_empty() || !opaque.is_empty() {
        let title = title.map(slug).filter(|title| !title.is_empty() && !title.starts_with("http"));
        parts.extend(title.or(opaque.last().map(|part| crate::digest::digest(part))));
    }
    let name = |count| {
        let last = &parts[parts.len().saturating_sub(count)..];
        slug(&format!("{site} {}", last.join("-")))
    };
    let mut name = if name(2).len() <= LONGEST_NAME { name(2) } else { name(1) };
    name.truncate(LONGEST_NAME);
    slug(&name)
}

/// The ASCII letters and digits of a text, in lower case, with a hyphen for each gap.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// Whether `url` is on `site`, a domain that a path may follow.
pub fn is_on_site(url: &str, site: &str) -> bool {
    let (mut url, mut site) = (parts(url), parts(site));
    let same_host = |(host, domain): (&str, &str)| {
        format!(".{}", host.to_lowercase()).ends_with(&format!(".{domain}"))
    };
    url.next().zip(site.next()).is_some_and(same_host) && site.all(|part| url.next() == Some(part))
}

/// The host and the parts of the path, with no scheme, query or fragment.
pub(super) fn parts(url: &str) -> impl Iterator<Item = &str> {
    let address = url.split(['?', '#']).next().unwrap_or_default();
    address
        .split_once("://")
        .map_or(address, |(_, rest)| rest)
        .split('/')
        .filter(|part| !part.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_names_its_problem() {
        for (url, name, number) in [
            ("https://www.acmicpc.net/problem/14499/", "boj-14499", "14499"),
            ("http://boj.kr/14499", "boj-14499", "14499"),
            (
                "https://school.programmers.co.kr/learn/courses/30/lessons/42?language=c",
                "programmers-42",
                "42",
            ),
            ("https://atcoder.jp/contests/abc001/tasks/abc001_a", "atcoder-abc001-a", "abc001-a"),
            ("https://codeforces.com/problemset/problem/7/B1?locale=ru", "cf-7-b1", "7-b1"),
            ("https://mirror.codeforces.com/contest/7/problem/B1", "cf-7-b1", "7-b1"),
            ("https://codeforc.es/contest/7/problems?locale=en", "cf-7-c1", "7-c1"),
            ("https://open.kattis.com/problems/hello", "kattis-hello", "hello"),
            ("https://www.judge.example/show.php?id=12&lang=en#top", "judge-12-top", "12"),
            ("https://leetcode.com/problems/two-sum/description/?envType=x", "leetcode-two-sum", "two-sum"),
            ("http://acm.uni.edu.cn:8080/contest/problem.php?cid=26&pid=1", "uni-26-1", "1"),
            ("https://a.example/problems/556a283cf661160300813812", "a-c1-title", "556a283cf661160300813812"),
            (
                "https://site.example/contests/the-long-winter-practice-round/problems/the-sum-of-all-paths-in-a-tree",
                "site-the-sum-of-all-paths-in-a-t",
                "the-sum-of-all-paths-in-a-tree",
            ),
            ("https://swexpertacademy.com/main/a.do?contestProbId=AV5x&b=1", "swea-av5x", "av5x"),
            ("https://jungol.co.kr/problem/12?cursor=MTYs==&sid=3", "jungol-12", "12"),
            ("https://www.codetree.ai/ko/frequent-problems/x/problems/a-b/description", "codetree-a-b", "a-b"),
            ("https://www.codetree.ai/trails/complete/curated-cards/a-b/submissions?page=2", "codetree-a-b", "a-b"),
            ("https://a.example/problem/12/description?page=3", "a-12", "12"),
            ("https://a.example/problem/detail.do?problemId=3", "a-detail-do-3", "3"),
            ("https://notacmicpc.net/problem/1", "notacmicpc-1", "1"),
        ] {
            let address = Address::parse(url, Some("C1. Title")).unwrap();
            assert_eq!([address.name, address.number], [name, number]);
        }
        assert!(["file:///etc", "https://"].iter().all(|url| Address::parse(url, None).is_none()));
    }
}
