//! One game on a server, by CodeAbbey's protocol: HTTP POST, with a `name: value` a line both ways.

use std::fmt::Display;
use std::time::Duration;

use morpion::hexplore::{Cell, Colour, Game, Player, Probe, Size};
use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::TlsConfig;

use crate::cli::status::Failure;

const LONGEST_REPLY: u64 = 64 << 10;
/// The most characters of a reply that a message quotes.
const LONGEST_QUOTE: usize = 200;

pub struct Client<'a> {
    agent: Agent,
    url: Uri,
    token: &'a str,
    timeout: Duration,
}

/// The body of a reply.
struct Reply(String);

impl Reply {
    fn value(&self, wanted: &str) -> Option<&str> {
        let mut pairs = self.0.lines().filter_map(|line| line.split_once(':'));
        pairs.find(|(name, _)| name.trim() == wanted).map(|(_, value)| value.trim())
    }

    fn colour(&self) -> Option<Colour> {
        let value = self.value("cell")?;
        Colour::ALL.into_iter().find(|colour| colour.to_string().eq_ignore_ascii_case(value))
    }
}

impl<'a> Client<'a> {
    pub fn new(url: &str, token: &'a str, timeout: Duration) -> Result<Self, Failure> {
        let token = token.trim();
        if token.is_empty() || token.contains(char::is_control) {
            return Err(Failure::new("the token must be one line of text"));
        }
        let url = url.parse().ok().filter(|url: &Uri| matches!(url.scheme_str(), Some("http" | "https")));
        let url = url.ok_or_else(|| Failure::new("`--url` must be an address that begins with http:// or https://"))?;
        // Unlike the default provider, this one does no work at the start of every other command.
        #[expect(deprecated, reason = "it lacks only post-quantum key exchange")]
        let provider = rustls::crypto::ring::default_provider().into();
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build();
        // The token goes to the given address alone: through no proxy, and after no redirect.
        let config = Agent::config_builder().tls_config(tls).proxy(None).max_redirects(0);
        // A server may close an idle connection at any time, and a move cannot safely be sent twice.
        let config = config.max_idle_connections(0).http_status_as_error(false).timeout_global(Some(timeout));
        Ok(Self { agent: config.build().new_agent(), url, token, timeout })
    }

    /// Plays until the server ends the game, and gives what it said then.
    pub fn play(&self, size: Size) -> Result<(Game, String), Failure> {
        let mut player = Player::new(size);
        let mut reply = self.post(None)?;
        if ["moves", "field", "end"].iter().all(|name| reply.value(name).is_none()) {
            return Err(self.unexpected("the server did not start a game", &reply));
        }
        loop {
            if let Some(end) = reply.value("end") {
                return Ok((player.into_game(), self.conceal(end)));
            }
            // Only the server ends the game, even if it does not agree that a chain is complete.
            let cell = player.choose().or_else(|| size.cells().find(|&cell| player.game().colour(cell).is_none()));
            let cell = cell.ok_or_else(|| Failure::new("every cell is open, but the server has not ended the game"))?;
            reply = self.post(Some(cell))?;
            match reply.colour() {
                Some(colour) => player.observe(Probe { cell, colour }).map_err(Failure::new)?,
                None if reply.value("end").is_some() => {}
                None => return Err(self.unexpected(format_args!("the server did not say X or O for {cell}"), &reply)),
            }
        }
    }

    fn post(&self, cell: Option<Cell>) -> Result<Reply, Failure> {
        let body = format!("token: {}\n{}", self.token, cell.map(|cell| format!("move: {cell}\n")).unwrap_or_default());
        let request = self.agent.post(&self.url).content_type("text/plain");
        let mut response = request.send(&body).map_err(|error| self.transport_failure(&error))?;
        let bytes = response.body_mut().with_config().limit(LONGEST_REPLY).read_to_vec();
        let bytes = bytes.map_err(|error| self.transport_failure(&error))?;
        let reply = Reply(String::from_utf8_lossy(&bytes).into_owned());
        match response.status() {
            status if status.is_redirection() => Err(Failure::new(format_args!(
                "the server redirects ({status}); the token is not sent on, so give the final address with `--url`"
            ))),
            status if status.is_success() || reply.value("end").is_some() => Ok(reply),
            status => Err(self.unexpected(format_args!("the server answered with HTTP status {status}"), &reply)),
        }
    }

    fn transport_failure(&self, error: &ureq::Error) -> Failure {
        Failure::new(match error {
            ureq::Error::Timeout(_) => {
                format!(
                    "timed out: the server did not answer within {} s (see `--timeout`)",
                    self.timeout.as_secs_f64()
                )
            }
            ureq::Error::BodyExceedsLimit(_) => {
                format!("the server's reply is longer than {} KiB", LONGEST_REPLY >> 10)
            }
            ureq::Error::Protocol(_) => format!("the server's reply is not HTTP: {}", self.conceal(error)),
            _ => format!("cannot talk to the server: {}", self.conceal(error)),
        })
    }

    fn unexpected(&self, what: impl Display, reply: &Reply) -> Failure {
        // Concealing comes before cutting, which could leave half of the token.
        let text = self.conceal(&reply.0).split_whitespace().collect::<Vec<_>>().join(" ");
        Failure::new(match text.char_indices().nth(LONGEST_QUOTE) {
            _ if text.is_empty() => format!("{what}: its reply is empty"),
            Some((cut, _)) => format!("{what}: it said \"{}…\"", &text[..cut]),
            None => format!("{what}: it said \"{text}\""),
        })
    }

    /// A server may echo the token, so whatever it says passes through here before it is shown.
    fn conceal(&self, text: impl Display) -> String {
        text.to_string().replace(self.token, "[token]")
    }
}
