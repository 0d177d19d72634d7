//! The little that the tool reads from a problem's url.

/// What a url says of its problem.
pub struct Address {
    /// Such as `boj-14499`. Two urls of one problem give the same.
    pub name: String,
    /// What its judge calls it, such as `14499` or `118-a`.
    pub number: String,
    /// Whether it is a known judge's page for a single problem.
    pub is_one_problem: bool,
}

impl Address {
    /// Reads an http or https url.
    pub fn parse(url: &str) -> Option<Self> {
        url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
        let parts: Vec<_> = parts(url).collect();
        let (host, path) = parts.split_first()?;
        let on = |site| is_on_site(url, site);
        let known = match path {
            ["problem", number] if on("acmicpc.net") => Some(("boj", slug(number))),
            [number] if on("boj.kr") => Some(("boj", slug(number))),
            [.., "lessons", number] if on("programmers.co.kr") => {
                Some(("programmers", slug(number)))
            }
            [.., "tasks", task] if on("atcoder.jp") => Some(("atcoder", slug(task))),
            [.., "problems", name] if on("kattis.com") => Some(("kattis", slug(name))),
            [.., "problem" | "gymProblem", contest, letter] | [.., contest, "problem", letter]
                if on("codeforces.com") =>
            {
                Some(("cf", slug(&format!("{contest} {letter}"))))
            }
            [.., file] if on("github.com/woowacourse-precourse") => file
                .strip_prefix("PROBLEM")
                .map(|number| ("onboarding", slug(number.trim_end_matches(".md")))),
            _ => None,
        };
        if let Some((judge, number)) = known {
            return Some(Self { name: format!("{judge}-{number}"), number, is_one_problem: true });
        }
        // On any other site, all of the path and the query may matter.
        let query = url.split('#').next()?.split_once('?').map_or("", |(_, query)| query);
        let values = query
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .filter(|(key, _)| !["lang", "locale"].contains(key));
        let rest: Vec<_> = path.iter().copied().chain(values.map(|(_, value)| value)).collect();
        let site = host.trim_start_matches("www.").split('.').next()?;
        let (name, number) =
            (slug(&format!("{site} {}", rest.join(" "))), slug(rest.last().unwrap_or(&"")));
        Some(Self { name, number, is_one_problem: false })
    }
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
fn parts(url: &str) -> impl Iterator<Item = &str> {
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
            ("https://open.kattis.com/problems/hello", "kattis-hello", "hello"),
            ("https://www.judge.example/show.php?id=12&lang=en#top", "judge-show-php-12", "12"),
            ("https://notacmicpc.net/problem/1", "notacmicpc-problem-1", "1"),
        ] {
            let address = Address::parse(url).unwrap();
            assert_eq!([address.name, address.number], [name, number]);
        }
        assert!(Address::parse("file:///etc").is_none() && Address::parse("https://").is_none());
    }
}
