package onboarding;

public class Problem3 {
    public static int solution(int number) {
        return 0;
    }
}
