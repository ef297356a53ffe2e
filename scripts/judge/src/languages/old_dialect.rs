//! Rewrites C and C++ that old judges take into a file that today's compilers take.
//!
//! Most changes are made only after the compiler has asked for them, because a header that one
//! program needs can take a name that another program uses.

use crate::pattern;
use itertools::Itertools;
use regex_lite::Captures;
use std::collections::BTreeSet;

/// What old headers brought along or Windows offers: the names, and the lines that supply them.
#[rustfmt::skip]
const SUPPLIES: &[(&str, &str)] = &[
    ("printf scanf sprintf sscanf fprintf puts gets fgets getchar putchar freopen stdin stdout EOF NULL", "#include <stdio.h>"),
    ("abs labs atoi atof malloc calloc realloc free qsort exit rand srand system", "#include <stdlib.h>"),
    ("memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strstr strtok", "#include <string.h>"),
    ("sqrt pow fabs floor ceil log log10 exp sin cos acos atan", "#include <math.h>"),
    ("isdigit isalpha islower isupper isspace tolower toupper", "#include <ctype.h>"),
    ("INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX", "#include <limits.h>"),
    ("sort reverse unique find next_permutation lower_bound upper_bound binary_search min_element max_element push_heap pop_heap", "#include <algorithm>"),
    ("scanf_s", "#define scanf_s scanf"),
    ("stricmp _stricmp", "#include <strings.h>\n#define stricmp strcasecmp\n#define _stricmp strcasecmp"),
    ("__max __min", "#define __max(a, b) ((a) > (b) ? (a) : (b))\n#define __min(a, b) ((a) < (b) ? (a) : (b))"),
    ("strrev _strrev itoa _itoa", include_str!("windows.h")),
];

/// Names that were free on those judges, and that Linux or a newer standard has taken.
const TAKEN: &str =
    "y0 y1 yn j0 j1 jn gamma round remainder log2 nan index rindex ffs random select \
    link read write pipe pause sleep sync access clone getline hash next prev move ref rank array \
    tuple function bind forward shuffle";

const OLD_HEADERS: &str =
    r"(?m)^[ \t]*#[ \t]*include[ \t]*[<\x22]((?:iostream|fstream|iomanip)\.h|conio\.h)[>\x22]";

pub struct Rewrite {
    /// The user's code, without comments but with every line in its place.
    code: String,
    ending: String,
    supplied: BTreeSet<&'static str>,
    /// The library's names that the file uses for things of its own.
    pub hidden: BTreeSet<&'static str>,
    /// The habits that were found, for the remark.
    pub old_habits: Vec<String>,
    pub windows_habits: Vec<&'static str>,
    /// The first line whose comment ends in a GBK character with a backslash as its second byte.
    pub open_comment: Option<usize>,
}

/// Each line stays where it was. A backslash at the end of a `//` comment carries it on.
pub fn without_comments(text: &str) -> String {
    let parts = pattern(
        r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(//(?:.*\\[ \t]*\n)*.*|/\*(?s:.*?)\*/)"#,
    );
    let kept = |found: &Captures| match found.get(1) {
        Some(comment) => " ".to_owned() + &"\n".repeat(comment.as_str().matches('\n').count()),
        None => found[0].into(),
    };
    parts.replace_all(text, kept).into()
}

impl Rewrite {
    /// Makes the changes that need no word from the compiler.
    pub fn new(text: &str) -> Self {
        let open = pattern(r"(?m)(//.*\x{FFFD}(?:.*[^ -~\n])?)\\[ \t]*$");
        let open_comment = text.lines().position(|line| open.is_match(line)).map(|line| line + 1);
        let (mut code, mut ending) =
            (without_comments(&open.replace_all(text, "$1")), String::new());
        let (mut old_habits, mut windows_habits) = (Vec::new(), Vec::new());
        let mut replace = |old: &str, new: &str| {
            let found = pattern(old).captures(&code)?.get(1)?.as_str().to_owned();
            code = pattern(old).replace_all(&code, new).into();
            Some(found)
        };
        if let Some(parameters) = replace(r"\bvoid\s+main(\s*\([^)]*\))", "void old_main$1") {
            let arguments = if parameters.contains(',') { "count, words" } else { "" };
            ending =
                format!("int main(int count, char **words) {{ old_main({arguments}); return 0; }}");
            old_habits.push("`void main`".into());
        }
        // Declarations of one's own are left alone.
        replace(r"\b(long\s+)__int64\s*;", "${1}own_int64;");
        replace(r"(#\s*define\s+)__int64\b", "${1}own_int64");
        if replace(r"\b(__?int64)\b", "long long").is_some() {
            windows_habits.push("`__int64`");
        }
        replace(r"\b([0-9]+[uU]?)[iI]64\b", "${1}LL");
        if replace(r#"([%"][-+ #*.0-9]*)I64([diouxX])"#, "${1}ll$2").is_some() {
            windows_habits.push("`%I64d`");
        }
        old_habits.extend(replace(OLD_HEADERS, "").map(|header| format!("`<{header}>`")));
        let mut supplied = BTreeSet::new();
        if pattern(OLD_HEADERS).captures_iter(text).any(|found| &found[1] != "conio.h") {
            supplied.insert(include_str!("old_streams.h"));
        }
        let hidden = BTreeSet::new();
        Rewrite { code, ending, supplied, hidden, old_habits, windows_habits, open_comment }
    }

    /// Whether the file is the same to old and new compilers, as far as is known.
    pub fn is_plain(&self) -> bool {
        self.old_habits.is_empty() && self.windows_habits.is_empty() && self.open_comment.is_none()
    }

    /// Supplies what the compiler misses and hides what clashes. Says whether any of it is new.
    pub fn learn_from(&mut self, errors: &str) -> bool {
        let quoted_in = |complaint: &str| -> BTreeSet<String> {
            let (complaint, quoted) = (pattern(complaint), pattern(r"[`'][^']*'"));
            let lines = errors.lines().filter(|line| complaint.is_match(line));
            let quotes = lines.filter_map(|line| quoted.find(line)).map(|quote| quote.as_str());
            let is_apart = |it: char| !it.is_alphanumeric() && it != '_';
            quotes.flat_map(|quote| quote.split(is_apart)).map(String::from).collect()
        };
        let missing =
            quoted_in("error: .*(not declared|undeclared|implicit|not a member)|undefined ref");
        let clashing = quoted_in("error: .*(redeclared|redefinition|ambiguous|conflict)");
        let before = self.supplied.len() + self.hidden.len();
        for (names, lines) in SUPPLIES {
            let name = names.split(' ').find(|&name| missing.contains(name));
            if let Some(name) = name.filter(|_| self.supplied.insert(lines)) {
                self.old_habits.push(format!("`{name}` is not declared"));
            }
        }
        self.hidden.extend(TAKEN.split(' ').filter(|&name| clashing.contains(name)));
        self.supplied.len() + self.hidden.len() > before
    }

    /// The file to compile. Messages about it name `path` and its lines.
    pub fn text(&self, path: &str) -> String {
        // The headers come first, and see each clashing name under another.
        let hide =
            self.hidden.iter().map(|name| format!("#define {name} library_{name}\n")).join("");
        let show = self.hidden.iter().map(|name| format!("#undef {name}\n")).join("");
        let include = pattern(r"(?m)^[ \t]*#[ \t]*include[ \t]*(<[^>\n]*>)");
        let headers = include.captures_iter(&self.code).filter(|_| !self.hidden.is_empty());
        let headers =
            headers.map(|it| format!("#if __has_include({0})\n#include {0}\n#endif\n", &it[1]));
        let supplied = self.supplied.iter().sorted_by_key(|it| it.contains("using")).join("\n");
        let path = path.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        let (headers, Rewrite { code, ending, .. }) = (headers.collect::<String>(), self);
        format!("{hide}{headers}{supplied}\n{show}#line 1 \"{path}\"\n{code}\n{ending}\n")
    }
}
