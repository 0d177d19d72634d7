days = int(input())
best = [0] * (days + 1)
for day in range(days):
    length, pay = map(int, input().split())
    best[day + 1] = max(best[day + 1], best[day])
    if day + length <= days:
        best[day + length] = max(best[day + length], best[day] + pay)
print(best[days])
