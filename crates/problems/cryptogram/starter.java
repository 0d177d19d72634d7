package onboarding;

public class Problem2 {
    public static String solution(String cryptogram) {
        return "";
    }
}
