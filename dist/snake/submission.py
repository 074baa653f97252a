# onesrc snake ddf76bda63
import sys
def read_rows():return sys.stdin.read().split()[2:]
def find_snake(rows):segments=[(c,x,y)for(y,row)in enumerate(rows)for(x,c)in enumerate(row)if c.isdigit()];return[(x,y)for(_,x,y)in sorted(segments)]
def cells_with(rows,characters,stride):
	board=0
	for(y,row)in enumerate(rows):board|=sum(1<<x for(x,here)in enumerate(row)if here in characters)<<y*stride
	return board
def shift(board,dx,dy,stride):offset=dy*stride+dx;return board<<offset if offset>=0 else board>>-offset
STEPS=(1,0),(0,1),(-1,0),(0,-1)
EMPTY=1
def opposite(step):return step^2
def prepend(step,path):return path<<2|step
def truncate(path,steps):end=EMPTY<<2*steps;return end|path&end-1
def pack(cells):
	path=EMPTY
	for place in range(len(cells)-1,0,-1):(x0,y0),(x1,y1)=cells[place-1],cells[place];path=prepend(STEPS.index((x1-x0,y1-y0)),path)
	return path
def unpack(path):
	cells=[];x=y=0
	while path!=EMPTY:dx,dy=STEPS[path&3];x+=dx;y+=dy;cells.append((x,y));path>>=2
	return cells
def trim(shape,length):
	kept=0
	for(behind,(x,y))in enumerate(unpack(shape),1):
		if abs(x)+abs(y)<=length-1-behind:kept=behind
	return truncate(shape,kept)
def moves(shape,length):body=unpack(shape);return[(dx,dy,trim(prepend(opposite(step),shape),length))for(step,(dx,dy))in enumerate(STEPS)if(dx,dy)not in body]
IMPOSSIBLE=-1
def fewest_moves(rows):
	stride=len(rows[0])+1;floor=cells_with(rows,'.@123456789',stride);apple=cells_with(rows,'@',stride);snake=find_snake(rows);moves_of={};unvisited={};frontier={trim(pack(snake),len(snake)):cells_with(rows,'1',stride)};distance=0
	while frontier:
		distance+=1;arrivals={}
		for(shape,heads)in frontier.items():
			if shape not in moves_of:moves_of[shape]=moves(shape,len(snake))
			for(dx,dy,after)in moves_of[shape]:arrivals[after]=arrivals.get(after,0)|shift(heads,dx,dy,stride)
		frontier={}
		for(shape,heads)in arrivals.items():
			if heads&apple:return distance
			open_cells=unvisited.get(shape,floor);fresh=heads&open_cells
			if fresh:frontier[shape]=fresh;unvisited[shape]=open_cells^fresh
	return IMPOSSIBLE
if __name__=='__main__':print(fewest_moves(read_rows()))
