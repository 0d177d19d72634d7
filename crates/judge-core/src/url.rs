//! The little that the tool reads from a problem's address.

/// The host and the parts of the path, with no scheme, query or fragment.
fn parts(url: &str) -> impl Iterator<Item = &str> {
    let address = url.split(['?', '#']).next().unwrap_or_default();
    address
        .split_once("://")
        .map_or(address, |(_, rest)| rest)
        .split('/')
        .filter(|part| !part.is_empty())
}

/// Whether `url` is on `site`, a domain that a path may follow.
pub fn is_on_site(url: &str, site: &str) -> bool {
    let (mut url, mut site) = (parts(url), parts(site));
    let same_host = |(host, domain): (&str, &str)| {
        format!(".{}", host.to_lowercase()).ends_with(&format!(".{domain}"))
    };
    url.next().zip(site.next()).is_some_and(same_host) && site.all(|part| url.next() == Some(part))
}
