use itertools::Itertools;

use super::*;

fn read(paste: &str) -> Result<Found> {
    let mut found = Found::default();
    found.read(paste.replace('/', "\n").as_bytes(), false).map(|()| found)
}

/// The cases or rows of a paste as `input>output`, or the error. In both, `/` is a line break.
fn cases(paste: &str) -> String {
    let found = match read(paste) {
        Ok(found) => found,
        Err(error) => return format!("error: {error:#}"),
    };
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().replace('\n', "/");
    let cases = found.cases.into_iter().map(|case| {
        let output = case.expected.bytes().unwrap().map_or("?".into(), text);
        format!("{}>{output}", text(case.input.bytes().unwrap()))
    });
    let rows = found.function.iter().flat_map(Paste::rows);
    let rows = rows.map(|row| format!("({})>{}", row.arguments.join(" "), row.result));
    cases.chain(rows).join("|")
}

#[test]
fn each_sites_examples_are_read_without_what_is_around_them() {
    let codeforces = "input/standard input/output/standard output/Add them./Input/Two numbers./Output/Their sum./\
        Examples/InputCopy/1 2/OutputCopy/3/input/Copy/4 5/output/Copy/9/Note/In the first, 1 + 2 = 3.";
    let atcoder = "Input/N/Output/Print it./Sample Input 1Copy/Copy/1 2/Sample Output 1 /Copy/3/If we add /a/ and b, we get it.//\
        Sample Input 2/4 5/Sample Output 2/9//That is 4 + 5.";
    for paste in [
        codeforces,
        atcoder,
        "Input/1 2/Output/3//Input/4 5/Output/9",
        "Input/It has two numbers./Output/Print the sum./Input:/1 2/Output:/3/Input:/4 5/Output:/9",
        "입력/두 수/출력/합/예제 입력 1 복사/1 2/예제 출력 1 복사/3/예제 입력 2 /4 5/예제 출력 2 /9/출처/누군가",
        "입출력 예/입력 #1//1 2/출력 #1//3/입력 #2//4\u{a0}5/출력 #2//9/입출력 예 설명/입출력 예 #1",
        "入力例 1/Copy/1 2/出力例 1/Copy/3/1+2=3 です。/入力例 2/4 5/出力例 2/9",
        "## Sample Input 1/```text/1 2/```/## Sample Output 1/```/3/```/Why/**Sample Input 2**/4 5/**Sample Output 2**/9",
        "[입력]/둘/[출력]/합/입력/1 2/input.txt/출력/3/output.txt/입력/4 5/출력/9",
    ] {
        assert_eq!(cases(paste), "1 2/>3/|4 5/>9/", "{paste}");
    }
}

#[test]
fn an_example_keeps_its_white_space_and_its_words() {
    for (input, output) in [
        ("  a\tb //c/", "  */ ** //***/"),
        ("", "Hello/"),
        ("input/note/output/", "Copy/"),
        ("2/", "Ann/Note/Hint/"),
        ("2/", "Case 1: it is odd.//Case 2: it is even./"),
        ("2/", "Yes/1 2/. . ./. # ./No/"),
    ] {
        let paste = format!("예제 입력 1/{input}예제 출력 1/{output}");
        assert_eq!(cases(&paste), format!("{input}>{output}"));
    }
}

#[test]
fn a_paste_is_a_functions_or_a_programs_by_its_structure() {
    let split: String = "예제 입력 1/가/예제 출력 1/3".nfd().collect();
    for (paste, expected) in [
        ("Input/nums =/[1]/Output/1", "([1])>1"),
        ("Input/[\"A\"]/[[]]/Output/[null]", "([\"A\"] [[]])>[null]"),
        ("Input: 1/Output: 2", "(1)>2"),
        ("입력/n/출력/합/n\tresult/1\t2", "(1)>2"),
        ("input\toutput/1\t2", "(1)>2"),
        ("Examples/Input/[()]/Output/YES/Input/([/Output/NO", "[()]/>YES/|([/>NO/"),
        ("Input/[[]]/Output/YES", "[[]]/>YES/"),
        ("Examples/Input/[]/Output/2", "[]/>2/"),
        (&split, "가/>3/"),
        ("Sample Output 1/3", "error: line 1: this output has no input above it"),
    ] {
        assert_eq!(cases(paste), expected, "{paste}");
    }
}

#[test]
fn a_failed_test_gives_the_expected_answer_and_never_the_users_output() {
    for (paste, expected) in [
        ("Input/nums =/[4,8]/k =/1/Output/12/Expected/10", "([4,8] 1)>10"),
        ("Input: nums = [4]/Output: 11/Expected: 10", "([4])>10"),
        ("Wrong Answer/Input/n =/4/Use Testcase/Stdout/7/Output/1/Expected/2", "(4)>2"),
        ("输入/n =/4/输出/1/预期结果/2", "(4)>2"),
        ("Test: #2, verdict: WRONG_ANSWER/Input/1 2/Output/4/Answer/3/Checker Log/wrong answer", "1 2/>3/"),
        ("Input/1 2/Participant's output/4/Jury's answer/3/Checker comment/wrong", "1 2/>3/"),
        ("Input/1 2/Expected Output/3/Your Output/4", "1 2/>3/"),
        ("테스트 1/입력값 〉\t[1, 2], 3/기댓값 〉\t6/실행 결과 〉\t실행한 결괏값 5이 기댓값 6과 다릅니다.", "([1, 2] 3)>6"),
        ("Examples/Input/1/Output/Answer: 5", "1/>Answer: 5/"),
    ] {
        assert_eq!(cases(paste), expected, "{paste}");
    }
    for paste in
        ["Wrong Answer/Input/n =/4/Output/1", "Input/1/Your Output/2", "Input/1/Output/2/Answer/"]
    {
        assert!(cases(paste).contains("no expected answer"), "{paste}");
    }
}

#[test]
fn text_below_an_output_is_left_out_or_refused() {
    for below in [
        "We have /2×5=10.",
        "/It is ten.",
        "For example, /1 2/ is a way.",
        "Copyright 2012 Some Site",
        "Explanation/10",
    ] {
        assert_eq!(
            cases(&format!("Sample Input 1/2 5/Sample Output 1/10/{below}")),
            "2 5/>10/",
            "{below}"
        );
    }
    for paste in [
        "Sample Input 1/2/Sample Output 1/I am first./Then you are next.",
        "Sample Input 1/2/Sample Output 1/10/Rule/Glossary/Copyright 2012 Some Site",
        "Sample Input 1/2/Sample Output 1/3/Move disk 1 to B./Move disk 2 to C.",
        "Sample Input 1/2/Sample Output 1/3/S is /3.",
        "Sample Input 1/2/Sample Output 1/0/Impossible.",
        "Examples/Input/8/Output/YES/They split it in two parts.",
        "Input/2/Output/10/This is the product of them.",
    ] {
        assert!(cases(paste).contains("may be output or an explanation"), "{paste}");
    }
}

#[test]
fn a_shortened_example_is_no_case_but_a_map_of_dots_is() {
    let error = read("입력/3/1 2/.../input.txt/출력/#1 3/.../output.txt").unwrap().ensure_any();
    assert!(error.unwrap_err().to_string().contains("the `...` on line 4 shortens it"));
    for cut in ["1 2 3 ...", "1 2 … 9", "1/…", "1/(이하 생략)"] {
        assert_eq!(cases(&format!("입력/9/{cut}/출력/5")), "", "{cut}");
    }
    for map in ["3 .../", "1...2/", "2 3/.../.../", "#.#/.../", ".../"] {
        assert_eq!(cases(&format!("Sample Input 1/{map}Sample Output 1/1")), format!("{map}>1/"));
    }
}

#[test]
fn a_statement_gives_its_text_and_its_limits() {
    for (top, seconds, megabytes) in [
        ("Time Limit: 3 sec / Memory Limit: 1024 MiB", 3.0, 1024),
        ("time limit per test1.5 seconds\nmemory limit per test\n256 megabytes\ninput\nstdin", 1.5, 256),
        ("시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t128 MB\t7", 0.5, 128),
        ("시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초\n메모리 : 힙, 정적 메모리 합쳐서 256MB 이내", 1.0, 256),
        (&"시간 제한: 1초\n메모리 제한: 8 MB".nfd().collect::<String>(), 1.0, 8),
        ("시간 제한 1 초 메모리 제한 128 MB", 1.0, 128),
        ("Sum (Memory limit: 1 GB  Time limit: 4s)", 4.0, 1024),
        ("Time limit: 2000 ms\nMemory limit: 65536 KB", 2.0, 64),
    ] {
        let text = format!("{top}\nAdd the two numbers.\nExamples\nInput\n1 2\nOutput\n3\n");
        let statement = Statement::read(&text);
        let (kept, limits) = (statement.readme, statement.limits);
        assert_eq!(limits["time-limit"].as_float(), Some(seconds), "{top}");
        assert_eq!(limits["memory-limit"].as_integer(), Some(megabytes), "{top}");
        assert_eq!(kept, Some(text));
    }
    for examples in
        ["Sample Input 1\n1\nSample Output 1\n2\nIt is two.", "입출력 예\n수\tresult\n1\t2"]
    {
        let statement = Statement::read(examples);
        assert!(statement.readme.is_none() && statement.limits.is_empty());
    }
}
