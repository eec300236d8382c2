//! The Hexplore client, against servers that these tests start on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};

use morpion::hexplore::{Game, Painting, Size};

use crate::common::{self, Run, Scratch};

const TOKEN: &str = "s3cret-T0ken";
const GREETING: &str = "moves: 40\r\nfield: ???;???\r\n";

struct Server {
    url: String,
    /// The body of each request.
    requests: Receiver<String>,
}

fn request_body(stream: &TcpStream) -> String {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> = (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    assert_eq!(head[0], "POST /game HTTP/1.1");
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    std::io::read_to_string(reader.take(length.unwrap())).unwrap()
}

fn http(status: &str, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn ok(body: &str) -> String {
    http("200 OK", body)
}

impl Server {
    /// `answer` gets the move, if there is one, and gives the whole response. If that is empty, the server stays silent.
    fn start(mut answer: impl FnMut(Option<&str>) -> String + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/game", listener.local_addr().unwrap());
        let (log, requests) = mpsc::channel();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let body = request_body(&stream);
                let response = answer(body.lines().find_map(|line| line.strip_prefix("move: ")));
                log.send(body).unwrap();
                // The client may hang up first.
                let _ = stream.write_all(response.as_bytes());
                if response.is_empty() {
                    let _ = stream.read(&mut [0]);
                }
            }
        });
        Self { url, requests }
    }

    /// A fair game that ends when `end` has something to say.
    fn hosting(painting: Painting, end: fn(&Game) -> Option<&'static str>) -> Self {
        let mut game = Game::new(Size::STANDARD);
        Self::start(move |cell| {
            let Some(cell) = cell else { return ok(GREETING) };
            let probe = painting.probe(cell.parse().unwrap()).unwrap();
            game.open(probe).unwrap();
            ok(&format!("cell: {}\n{}", probe.colour, end(&game).map(|end| format!("end: {end}")).unwrap_or_default()))
        })
    }

    /// Plays here, with the transcript going to the file `game`.
    fn play(&self, scratch: &Scratch, options: &[&str]) -> Run {
        let args = ["hexplore", "solve", "--url", &self.url, "--token", TOKEN, "-o", "game"];
        let run = scratch.run(&[&args, options].concat());
        let saved = std::fs::read_to_string(scratch.path("game")).unwrap_or_default();
        for text in [&run.out, &run.err, &saved] {
            assert!(!text.contains(&TOKEN[..6]) && !text.contains('\u{1b}'), "{text}");
        }
        run
    }
}

fn painting() -> Painting {
    Painting::from_seed(Size::STANDARD, 3)
}

#[test]
fn the_client_plays_the_game_that_the_player_would() {
    let (server, scratch) = (Server::hosting(painting(), |game| game.win().map(|_| "V1ct0ry")), Scratch::new());
    let run = server.play(&scratch, &[]);
    assert_eq!((run.status, run.out.lines().last()), (0, Some("The server ended the game: V1ct0ry")));
    let game = painting().solve();
    assert_eq!(scratch.read("game"), game.transcript());
    let moves = game.probes().iter().map(|probe| format!("token: {TOKEN}\nmove: {}\n", probe.cell));
    let expected: Vec<String> = std::iter::once(format!("token: {TOKEN}\n")).chain(moves).collect();
    assert_eq!(server.requests.try_iter().collect::<Vec<_>>(), expected);
}

#[test]
fn the_server_decides_when_the_game_ends() {
    let early = Server::hosting(painting(), |game| (game.probes().len() == 5).then_some("out of moves"));
    let report = early.play(&Scratch::new(), &["--format", "json"]).json().remove(0);
    assert!(report["probes"] == 5 && report["winner"].is_null() && report["end"] == "out of moves");

    let late = Server::hosting(painting(), |game| (game.probes().len() == 160).then_some("enough"));
    let report = late.play(&Scratch::new(), &["--format", "json"]).json().remove(0);
    assert!(report["probes"] == 160 && report["won_at"] == painting().solve().probes().len());

    let never = Server::hosting(painting(), |_| None).play(&Scratch::new(), &[]);
    assert!(never.status == 2 && never.err.contains("every cell is open"));
}

#[test]
fn an_end_needs_no_cell_and_cannot_show_the_token() {
    let server = Server::start(|cell| ok(&cell.map_or(GREETING.into(), |_| format!("end: bye \u{1b}[2J{TOKEN}"))));
    assert!(server.play(&Scratch::new(), &[]).out.ends_with("The server ended the game: bye ␛[2J[token]\n"));
}

#[test]
fn each_kind_of_bad_reply_has_its_message() {
    let cut_at_the_token = format!("{}{TOKEN}", "x".repeat(193));
    for (first, later, message) in [
        (ok(&format!("Unknown token {TOKEN}")), ok(""), "did not start a game: it said \"Unknown token [token]\""),
        (ok(&cut_at_the_token), ok(""), "x[token]\""),
        (
            ok(GREETING),
            ok("error: wrong\u{1b}[2J move"),
            "did not say X or O for g6: it said \"error: wrong␛[2J move\"",
        ),
        (ok(GREETING), ok("cell: Z"), "did not say X or O for g6: it said \"cell: Z\""),
        (ok(GREETING), ok(""), "its reply is empty"),
        (http("500 Oops", "<h1>\nSorry</h1>"), ok(""), "HTTP status 500 Internal Server Error: it said \"<h1> Sorry"),
        (ok(&"x".repeat(100_000)), ok(""), "longer than 64 KiB"),
        ("cell: X\r\n\r\n".to_owned(), ok(""), "not HTTP"),
        (ok(GREETING), "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\ncell".to_owned(), "cannot talk to the server"),
    ] {
        let scratch = Scratch::new();
        scratch.write("game", "kept");
        let run = Server::start(move |cell| cell.map_or(&first, |_| &later).clone()).play(&scratch, &[]);
        assert!(run.status == 2 && run.err.contains(message), "{message}: {}", run.err);
        assert_eq!(scratch.read("game"), "kept");
    }
}

#[test]
fn a_silent_server_times_out() {
    let run = Server::start(|_| String::new()).play(&Scratch::new(), &["--timeout", "0.2"]);
    assert!(run.status == 2 && run.err.contains("did not answer within 0.2 s"), "{}", run.err);
}

#[test]
fn the_token_follows_no_redirect_and_goes_through_no_proxy() {
    let elsewhere = Server::start(|_| ok("end: stolen"));
    let redirect = format!("307 Temporary Redirect\r\nLocation: {}", elsewhere.url);
    let run = Server::start(move |_| http(&redirect, "")).play(&Scratch::new(), &[]);
    assert!(run.status == 2 && run.err.contains("redirects"), "{}", run.err);

    let server = Server::start(|_| ok("end: direct"));
    let mut command = common::command();
    command.args(["hexplore", "solve", "--url", &server.url, "--token", TOKEN]);
    command.env("ALL_PROXY", elsewhere.url.trim_end_matches("/game")).env_remove("NO_PROXY").env_remove("no_proxy");
    assert!(command.output().unwrap().stdout.ends_with(b"direct\n"));
    assert_eq!(elsewhere.requests.try_iter().count(), 0);
}

#[test]
fn nothing_is_sent_with_bad_options() {
    let (server, scratch) = (Server::start(|_| ok("end: too late")), Scratch::new());
    let without_scheme = server.url.trim_start_matches("http://");
    for (url, token, output) in
        [(&*server.url, "a\nmove: a0", "game"), (&server.url, TOKEN, "no/folder"), (without_scheme, TOKEN, "game")]
    {
        assert_eq!(scratch.run(&["hexplore", "solve", "--url", url, "--token", token, "-o", output]).status, 2);
    }
    assert_eq!(server.requests.try_iter().count(), 0);
}
