# onesrc guess 43001509c6
from itertools import permutations
LENGTH=4
SOLVED=LENGTH,0
def all_codes():return[''.join(digits)for digits in permutations('0123456789',LENGTH)]
def clue_for(guess,secret):bulls=sum(map(str.__eq__,guess,secret));return bulls,sum(digit in secret for digit in guess)-bulls
def main():
	candidates=all_codes()
	while True:
		guess=candidates[0];print(guess,flush=True);clue=tuple(map(int,input().split()))
		if clue==SOLVED:return
		candidates=[code for code in candidates if clue_for(guess,code)==clue]
if __name__=='__main__':main()
