package onboarding;

public class Problem4 {
    public static String solution(String word) {
        return "";
    }
}
