//! Headless Chromium, driven over the DevTools protocol on a pair of pipes.

use serde_json::{json, Value};
use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<String>,
    calls: u64,
    loaded: bool,
    _profile: TempDir,
}

impl Browser {
    /// `None`, with a word that `test` was skipped, where there is no Chromium.
    pub fn start(test: &str) -> Option<Self> {
        let Some(program) = chromium() else {
            let why = "no chromium on the PATH, and FRONTIER_CHROMIUM is not set";
            crate::optional::skip(&format!("the browser test of {test}"), why).unwrap();
            return None;
        };
        let profile = TempDir::new().unwrap();
        // SAFETY: `geteuid` has no preconditions.
        let is_root = unsafe { libc::geteuid() } == 0;
        // Chromium wants the pipes as descriptors 3 and 4.
        let mut process = Command::new("sh")
            .args(["-c", "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1", "sh"])
            .arg(program)
            .args(["--headless", "--remote-debugging-pipe", "--disable-gpu", "--no-first-run"])
            .args(["--disable-background-networking", "--disable-component-update"])
            .args(["--disable-sync", "--disable-quic"])
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser =
            Browser { process, replies, session: None, calls: 0, loaded: false, _profile: profile };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        let session = browser.call("Target.attachToTarget", attach);
        browser.session = session["sessionId"].as_str().map(String::from);
        for domain in ["Page", "Runtime", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.set_screen(1280, "light");
        Some(browser)
    }

    pub fn open(&mut self, page: &Path, query: &str) {
        self.call("Page.navigate", json!({"url": format!("file://{}{query}", page.display())}));
        self.loaded = false;
        while !self.loaded {
            self.receive();
        }
    }

    pub fn set_screen(&mut self, width: u32, scheme: &str) {
        let size = json!({"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", size);
        let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
        self.call("Emulation.setEmulatedMedia", features);
    }

    /// The value of a script, or of the promise that it gives.
    pub fn run(&mut self, script: &str) -> Value {
        let asked = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", asked);
        assert!(reply["exceptionDetails"].is_null(), "{script} failed: {reply:#}");
        reply["result"]["value"].take()
    }

    /// Waits for a condition, which has a minute to come true.
    pub fn wait_until(&mut self, condition: &str) {
        self.run(&format!(
            "new Promise((done, fail) => {{
                setInterval(() => ({condition}) && done(), 10);
                setTimeout(fail, 60000);
            }})"
        ));
    }

    /// The text of everything that `selector` finds, with a blank between.
    pub fn text(&mut self, selector: &str) -> String {
        let found = format!("[...document.querySelectorAll({selector:?})]");
        self.run(&format!("{found}.map((e) => e.textContent).join(' ')")).as_str().unwrap().into()
    }

    /// A real click, which misses if something covers the element.
    pub fn click(&mut self, selector: &str) {
        let middle = self.run(&format!(
            "{{ const e = document.querySelector({selector:?});
                e.scrollIntoView({{block: 'center'}});
                const r = e.getBoundingClientRect();
                [r.x + r.width / 2, r.y + r.height / 2] }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let (x, y) = (&middle[0], &middle[1]);
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = session.as_str().into();
        }
        let pipe = self.process.stdin.as_mut().unwrap();
        pipe.write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method} failed: {message:#}");
                return message["result"].take();
            }
        }
    }

    /// The next message. Anything that reaches the page's console fails the test.
    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium has ended");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        match message["method"].as_str() {
            Some("Page.loadEventFired") => self.loaded = true,
            Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded") => {
                panic!("the console says: {:.1500}", format!("{:#}", message["params"]))
            }
            _ => {}
        }
        message
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe is closed, which `wait` does first.
    fn drop(&mut self) {
        _ = self.process.wait();
    }
}

fn chromium() -> Option<PathBuf> {
    env::var_os("FRONTIER_CHROMIUM").map(PathBuf::from).or_else(|| {
        let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
        let names = ["chromium", "chromium-browser", "google-chrome"].into_iter();
        let mut places = names.flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
        places.find(|place| place.is_file())
    })
}
