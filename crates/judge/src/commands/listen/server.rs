//! Just enough of an HTTP server to take JSON from a browser extension, and from no web page.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{bail, Context, Result};
use serde::de::DeserializeOwned;

const MAX_HEAD: usize = 16 << 10;
const MAX_BODY: usize = 16 << 20;
const MAX_CONNECTIONS: usize = 64;

/// An HTTP status and the reason for it.
type Refusal = (u16, String);

/// Listens on loopback, on IPv6 too if the machine has it. Gives the port, and for each request its
/// body or why it was refused. A whole request may take `timeout`.
pub(super) fn start<T: DeserializeOwned + Send + 'static>(
    port: u16,
    timeout: Duration,
) -> Result<(u16, Receiver<Result<T, String>>)> {
    let in_use = |bound: &io::Result<TcpListener>| {
        bound.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse)
    };
    let four = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let port = four.as_ref().map_or(Ok(port), |own| own.local_addr().map(|own| own.port()))?;
    let six = TcpListener::bind((Ipv6Addr::LOCALHOST, port));
    if in_use(&four) || in_use(&six) {
        let other = if port == 4244 { 6174 } else { 4244 };
        bail!("port {port} is in use, perhaps by another listener or an editor; stop that, or try --port {other}");
    }
    let (sender, bodies) = mpsc::channel();
    // Each connection holds a copy, so the number of copies is the number of connections.
    let sender = Arc::new(sender);
    for listener in
        [four.with_context(|| format!("cannot listen on port {port}"))?].into_iter().chain(six)
    {
        let sender = Arc::clone(&sender);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if Arc::strong_count(&sender) < MAX_CONNECTIONS {
                    let sender = Arc::clone(&sender);
                    thread::spawn(move || serve(stream, timeout, &sender));
                }
            }
        });
    }
    Ok((port, bodies))
}

/// The extension gives up after half a second, so the work is left to the receiver.
fn serve<T: DeserializeOwned>(
    stream: TcpStream,
    timeout: Duration,
    sender: &Sender<Result<T, String>>,
) {
    let mut client = Client { stream, deadline: Instant::now() + timeout };
    let body = client.body().and_then(|body| {
        serde_json::from_slice(&body)
            .map_err(|error| (400, format!("this is not a problem: {error}")))
    });
    let (status, reason) = body.as_ref().err().cloned().unwrap_or((200, "received".into()));
    // Nothing receives it if the command is stopping.
    let _ = sender.send(body.map_err(|(_, reason)| reason));
    let head = "Content-Type: text/plain\r\nX-Content-Type-Options: nosniff\r\nConnection: close";
    let _ = write!(
        client.stream,
        "HTTP/1.1 {status} \r\n{head}\r\nContent-Length: {}\r\n\r\n{reason}",
        reason.len()
    );
    // Closing with bytes unread would reset the connection, and the answer would be lost.
    let _ = client.stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut client, &mut io::sink());
}

struct Client {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Client {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream
            .set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

impl Client {
    fn body(&mut self) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let (start, length) = loop {
            self.more(&mut bytes)?;
            let mut headers = [httparse::EMPTY_HEADER; 64];
            let mut request = httparse::Request::new(&mut headers);
            match request
                .parse(&bytes)
                .map_err(|error| (400, format!("this is not HTTP: {error}")))?
            {
                httparse::Status::Complete(start) => break (start, admit(&request)?),
                httparse::Status::Partial if bytes.len() > MAX_HEAD => {
                    return Err((431, "its headers are too long".into()))
                }
                httparse::Status::Partial => {}
            }
        };
        while bytes.len() < start + length {
            self.more(&mut bytes)?;
        }
        Ok(bytes[start..start + length].into())
    }

    fn more(&mut self, bytes: &mut Vec<u8>) -> Result<(), Refusal> {
        let mut buffer = [0; 16 << 10];
        let count = self.read(&mut buffer).map_err(|_| (408, "it was too slow".into()))?;
        bytes.extend(&buffer[..count]);
        (count > 0).then_some(()).ok_or((400, "it was cut off".into()))
    }
}

/// Checks a request's head, and gives the length of its body. A web page is kept out twice: its posts
/// have its `Origin`, and before it posts JSON it must send an OPTIONS request, which we refuse.
fn admit(request: &httparse::Request) -> Result<usize, Refusal> {
    let values = |name: &'static str| {
        let named =
            request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| String::from_utf8_lossy(header.value).trim().to_lowercase())
    };
    let is_extension = |origin: String| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    let is_json =
        |kind: String| kind.split(';').next().is_some_and(|kind| kind.trim() == "application/json");
    let (status, reason) =
        match values("content-length").next().and_then(|length| length.parse::<u128>().ok()) {
            _ if !values("origin").all(is_extension) => (403, "it comes from a web page"),
            _ if request.method != Some("POST") => (405, "it is not a POST"),
            _ if !values("content-type").next().is_some_and(is_json) => {
                (415, "it is not application/json")
            }
            None => (411, "it has no Content-Length"),
            Some(length) if length > MAX_BODY as u128 => (413, "it is over 16 MiB"),
            Some(length) => return Ok(length as usize),
        };
    Err((status, reason.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const JSON: &str = "Content-Type: application/json";

    fn request(headers: &str, body: &str) -> String {
        format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
    }

    fn send(port: u16, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn status(stream: TcpStream) -> String {
        io::read_to_string(stream).unwrap().split(' ').nth(1).unwrap().into()
    }

    #[test]
    fn web_pages_and_broken_requests_are_refused_and_survived() {
        let (port, bodies) = start::<[u32; 1]>(0, Duration::from_secs(60)).unwrap();
        let _stalled = send(port, "POST / HTTP/1.1\r\n");
        let whole = request(JSON, "[7]");
        for (request, expected) in [
            (request(&format!("{JSON}\r\nOrigin: https://page.example"), "[7]"), "403"),
            (request(&format!("{JSON}\r\norigin: HTTP://localhost:3000"), "[7]"), "403"),
            (request(&format!("{JSON}\r\nOrigin: null"), "[7]"), "403"),
            (request("Content-Type: text/plain; application/json", "[7]"), "415"),
            (whole.replace("POST", "OPTIONS"), "405"),
            (format!("POST / HTTP/1.1\r\n{JSON}\r\n\r\n"), "411"),
            (format!("POST / HTTP/1.1\r\n{JSON}\r\nContent-Length: 99999999999\r\n\r\n"), "413"),
            (request(&format!("Padding: {}", "x".repeat(100_000)), ""), "431"),
            (whole[..whole.len() - 1].into(), "400"),
            (request(JSON, "{\"name\": 1}"), "400"),
            ("\0\0\0".into(), "400"),
            (request(&format!("{JSON}\r\nOrigin: chrome-extension://abc"), "[7]"), "200"),
        ] {
            let stream = send(port, &request);
            stream.shutdown(Shutdown::Write).unwrap();
            assert_eq!(status(stream), expected, "{request:.300}");
            assert_eq!(bodies.recv().unwrap().ok(), (expected == "200").then_some([7]));
        }
    }

    #[test]
    fn a_slow_request_is_refused() {
        let (port, _bodies) = start::<u32>(0, Duration::from_millis(200)).unwrap();
        assert_eq!(status(send(port, "POST / HTTP/1.1\r\n")), "408");
    }

    #[test]
    fn a_port_in_use_is_said() {
        let (port, _bodies) = start::<u32>(0, Duration::ZERO).unwrap();
        let error = start::<u32>(port, Duration::ZERO).unwrap_err().to_string();
        assert!(error.contains("is in use") && error.contains("--port"), "{error}");
    }
}
