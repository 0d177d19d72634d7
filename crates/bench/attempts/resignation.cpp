#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int days, length, pay;
    std::cin >> days;
    std::vector<int> best(days + 1);
    for (int day = 0; day < days && std::cin >> length >> pay; day++) {
        best[day + 1] = std::max(best[day + 1], best[day]);
        if (day + length <= days) best[day + length] = std::max(best[day + length], best[day] + pay);
    }
    std::cout << best[days] << '\n';
}
