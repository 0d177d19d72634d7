import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int days = input.nextInt();
        int[] best = new int[days + 1];
        for (int day = 0; day < days; day++) {
            int end = day + input.nextInt(), pay = input.nextInt();
            best[day + 1] = Math.max(best[day + 1], best[day]);
            if (end <= days) best[end] = Math.max(best[end], best[day] + pay);
        }
        System.out.println(best[days]);
    }
}
