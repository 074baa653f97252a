# onesrc ahc063 f2d4cdb96e
def A(B,is_package=False,A={},C=exec):
	import sys;from importlib.machinery import ModuleSpec as D
	class Importer:
		def find_spec(B,name,*C):
			if name in A:return D(name,B,is_package=A[name][1])
		def create_module(A,spec):pass
		def exec_module(D,module):B=A[module.__name__][0];module.__doc__=B.__doc__;C(B.__code__,module.__dict__)
	if not A:sys.meta_path.insert(0,Importer())
	return lambda body:A.update({B:(body,is_package)})
@A('gridbits',True)
def B():pass
@A('gridbits.clock')
def B():
	global os,time,LONGEST_CREDIBLE_WAIT,START_TIME_FIELD,process_age,Budget,Deadline;import os,time;LONGEST_CREDIBLE_WAIT=1.;START_TIME_FIELD=19
	def process_age():
		A=time.process_time()
		try:
			with open('/proc/self/stat','rb')as C:D=int(C.read().rpartition(b')')[2].split()[START_TIME_FIELD])
			B=time.clock_gettime(time.CLOCK_BOOTTIME)-D/os.sysconf('SC_CLK_TCK')
		except(OSError,AttributeError,ValueError,IndexError):return A
		return B if A<=B<=A+LONGEST_CREDIBLE_WAIT else A
	class Budget:
		def used(A):raise NotImplementedError
		def spend(A,work=1):raise NotImplementedError
		def left(A):return A.limit-A.used()
		def expired(A):return A.used()>=A.limit
	class Deadline(Budget):
		def __init__(A,seconds,clock=time.perf_counter):A.limit=seconds;A._clock=clock;A._start=clock()
		@classmethod
		def from_process_start(B,seconds):A=B(seconds);A._start-=process_age();return A
		def used(A):return A._clock()-A._start
		def spend(A,work=1):return A._clock()-A._start>=A.limit
@A('solutions',True)
def B():pass
@A('solutions.ahc063',True)
def B():pass
@A('solutions.ahc063.problem')
def B():
	global sys,START_LENGTH,UP,RIGHT,DOWN,LEFT,LETTERS,STEPS,MOST_MOVES,Problem,read_problem,write_answer;import sys;START_LENGTH=5;UP,RIGHT,DOWN,LEFT=range(4);LETTERS='URDL';STEPS=(-1,0),(0,1),(1,0),(0,-1);MOST_MOVES=100000
	class Problem:
		def __init__(A,size,target,food,start,gate=None):A.size,A.target,A.food,A.start,A.gate=size,target,food,start,gate;A.colours=max(target);A.exits=[[(F,(B+D)*size+C+E)for(F,(D,E))in enumerate(STEPS)if 0<=B+D<size and 0<=C+E<size]for B in range(size)for C in range(size)]
	def read_problem(D):A,B,F,*C=map(int,D.split());return Problem(A,C[:B],C[B:],[E*A for E in range(START_LENGTH)])
	def write_answer(A):sys.stdout.write(''.join(LETTERS[B]+'\n'for B in A));sys.stdout.flush()
@A('gridbits.heap')
def B():
	global np,keep_heap;import numpy as np
	def keep_heap():np.empty(30<<20,np.uint8)
@A('solutions.ahc063.solver')
def B():
	global Random,np,Pacer,greedy,parking,Shape,planned_moves,root,trained,START_LENGTH,Search,Snake,sweep,Tables,LAYER_OVERHEAD,NARROWEST,WIDEST,PARKING_TRIES,RESCUE_SHARE,SHORTEST_ENDING,solve,_shape,Solver;from random import Random;import numpy as np;__import__('gridbits.clock');from gridbits.pacing import Pacer;from solutions.ahc063 import greedy,parking;from solutions.ahc063.effort import Shape,planned_moves;from solutions.ahc063.layer import root;from solutions.ahc063.network import trained;from solutions.ahc063.problem import START_LENGTH;from solutions.ahc063.search import Search;from solutions.ahc063.snake import Snake;from solutions.ahc063.sweep import sweep;from solutions.ahc063.tables import Tables;LAYER_OVERHEAD=500;NARROWEST,WIDEST=200,20000;PARKING_TRIES=4;RESCUE_SHARE=.015;SHORTEST_ENDING=8
	def solve(problem,B):
		C=Snake(problem)
		if not greedy.finish(C,B,Random(0)):return sweep(problem.size)
		D=Solver(B);A=None
		if parking.pays(problem):A=D.solve_by_parking(problem)
		if A is None and not B.expired():A=D.solve_whole(problem)
		return min(A or C.moves(),C.moves(),key=len)
	def _shape(problem):return Shape(problem.size,problem.colours,len(problem.target))
	class Solver:
		def __init__(A,budget):A._budget=budget;A._pacer=Pacer(budget,LAYER_OVERHEAD);A._network=trained();A._random=Random(0);A._reserve=RESCUE_SHARE*budget.limit
		def solve_whole(A,problem):
			E,D=Tables(problem),Snake(problem);B=Search(root(E,D),A._network)
			def moves_left():return planned_moves(_shape(problem),B.longest_prefix)
			F=A._run(B,B.finish,moves_left,A._reserve);D.play(F or B.leading_moves())
			if not greedy.finish(D,A._budget,A._random):return
			C=D.moves();G=B.states_weighed//(len(B.history)+1)
			while(H:=min(A._pacer.layers(G//2),len(C)))>=SHORTEST_ENDING:I=len(C)-int(H*A._random.uniform(.6,1.));C=A._replace_ending(problem,E,C,I)
			return C
		def solve_by_parking(C,problem):
			A=C._park(parking.reordered(problem));D=A and C.solve_whole(parking.interior(problem,A))
			if not(A and D):return
			B=Snake(problem);B.play(A.moves()+D)
			for E in parking.border_trail(A):B.enter(E)
			return B.moves()
		def _park(C,problem):
			B=Search(root(Tables(problem),Snake(problem)),C._network);A,E=_shape(problem),parking.parked_length(problem);D=START_LENGTH+E;F=Shape(A.size-2,A.colours,A.length-E+1)
			def try_parking(_):
				for C in np.flatnonzero(B.layer.states.fits>=D)[:PARKING_TRIES]:
					A=Snake(problem);A.play(B.history.moves_to(C))
					if(E:=parking.park(A)):return E
			def moves_left():C=planned_moves(A,min(B.longest_prefix,D));return C-planned_moves(A,D)+planned_moves(F)
			return C._run(B,try_parking,moves_left,C._reserve)
		def _replace_ending(E,problem,tables,answer,cut):
			A,B=Snake(problem),0
			for(G,H)in enumerate(answer[:cut],1):A.play([H]);B=B if A.is_dirty()else G
			A=Snake(problem);A.play(answer[:B]);C=Search(root(tables,A),E._network);F=len(answer)-B-1
			def moves_left():A=F-len(C.history);return A+1 if A>1 else 0
			D=E._run(C,C.finish,moves_left,0);return answer[:B]+D if D and len(D)<=F else answer
		def _run(C,search,goal,moves_left,reserve):
			B=C._pacer;B.resume()
			while C._budget.left()>reserve:
				A=search.weigh();B.record(len(A.description.progress))
				if(E:=goal(A)):return E
				if not(F:=moves_left()):break
				D=search.choose(A,min(max(B.width(F),NARROWEST),WIDEST))
				if len(D)==0:break
				search.play(A,D)
@A('gridbits.pacing')
def B():
	global FORGETTING,Pacer;__import__('gridbits.clock');FORGETTING=.95
	class Pacer:
		def __init__(A,budget,overhead):A.budget=budget;A._overhead=overhead;A._last_reading=budget.used();A._cost=A._work=.0
		def resume(A):A._last_reading=A.budget.used()
		def record(A,states):B=states+A._overhead;A.budget.spend(B);C=A.budget.used();A._cost=A._cost*FORGETTING+C-A._last_reading;A._work=A._work*FORGETTING+B;A._last_reading=C
		def width(A,layers):return max(0,int(A._work_left()/layers)-A._overhead)
		def layers(A,width):return max(0,int(A._work_left()/(width+A._overhead)))
		def _work_left(A):return A.budget.left()*A._work/A._cost if A._cost>0 else 0
@A('solutions.ahc063.greedy')
def B():
	global heappop,heappush,MOST_MOVES,WRONG_FOOD_COST,BODY_COST,shuffled_exits,clean_paths,path_to_bite,forced_path,follow,finish,_path_to;from heapq import heappop,heappush;__import__('gridbits.clock');from solutions.ahc063.problem import MOST_MOVES;__import__('solutions.ahc063.snake');WRONG_FOOD_COST=6;BODY_COST=30
	def shuffled_exits(A,B):C=B.sample(range(4),4);return[[E for(F,E)in sorted(D,key=lambda way:C[way[0]])]for D in A.problem.exits]
	def clean_paths(B,K,L):
		E,M,C=B.food,B.stamps,B.route;N=B.problem.target[B.fits];F={C[-1]:-1,C[-2]:-1};G,D=[C[-1]],[];H=len(C)-len(B.colours)+2
		while G:
			I=[]
			for J in G:
				for A in K[J]:
					if A in F or M[A]>=H and not E[A]:continue
					F[A]=J
					if not E[A]:I.append(A)
					elif E[A]==N:
						D.append(_path_to(A,F))
						if len(D)==L:return D
			G=I;H+=1
		return D
	def path_to_bite(C,H,I,N):
		O,J,B=C.food,C.stamps,C.route;F={B[-1]:-1};G=[B[-1]];D=[];E=len(B)
		while G and len(D)<N:
			K=[]
			for L in G:
				for A in H[L]:
					if A in F or E-J[A]==2:continue
					F[A]=L
					if not O[A]and E-J[A]<C.fits:D.append(A)
					else:K.append(A)
			G=K;E+=1
		if D:return _path_to(I.choice(D),F)
		return[I.choice([M for M in H[B[-1]]if M!=B[-2]])]
	def forced_path(B,K,L):
		E,M,C=B.food,B.stamps,B.route;H=B.problem.target[B.fits];N=len(C)-len(B.colours)+2;F={C[-1]:-1};I=[(.0,0,C[-1])]
		while True:
			O,G,D=heappop(I)
			if E[D]==H:return _path_to(D,F)
			for A in K[D]:
				if A in F or G==0 and A==C[-2]:continue
				F[A]=D
				if E[A]:J=0 if E[A]==H else WRONG_FOOD_COST
				else:J=BODY_COST if M[A]>=N+G else 0
				heappush(I,(O+1+J*(.5+L.random()),G+1,A))
	def follow(A,C,D=0):
		for E in C:
			F=len(A.colours);B=A.enter(E)
			if len(A.colours)<F:
				for G in B[:max(0,len(B)-D)]:A.enter(G)
				return
	def finish(A,F,B):
		D=[shuffled_exits(A,B)for E in range(3)];G,H=A.problem.gate,len(A.problem.target)-1;I=[[[E for E in M if E!=G]for M in L]for L in D];J=MOST_MOVES-2*len(A.food)
		while not A.is_perfect():
			if F.spend(len(A.food)//8)or len(A.route)>J:return False
			C=B.choice(D if A.fits==H else I)
			if A.is_dirty():follow(A,path_to_bite(A,C,B,4))
			elif(K:=clean_paths(A,C,1)):follow(A,K[0])
			else:follow(A,forced_path(A,C,B))
		return True
	def _path_to(cell,A):
		B=[]
		while A[cell]>=0:B.append(cell);cell=A[cell]
		return B[::-1]
@A('solutions.ahc063.parking')
def B():
	global START_LENGTH,Problem,LOOP,ENTRANCES,LEAST_FILL,LEAST_LENGTH_TIMES_COLOURS,pays,parked_length,reordered,park,interior,border_trail,_border,_approaches,_way_in;from solutions.ahc063.problem import START_LENGTH,Problem;__import__('solutions.ahc063.snake');LOOP=5;ENTRANCES=12;LEAST_FILL=.56;LEAST_LENGTH_TIMES_COLOURS=660
	def pays(problem):A=len(problem.target);B=A>LEAST_FILL*problem.size**2;return B and A*problem.colours>LEAST_LENGTH_TIMES_COLOURS
	def parked_length(problem):return 4*(problem.size-1)+1
	def reordered(problem):A,B=problem.target,-parked_length(problem);C=A[:START_LENGTH]+A[B:]+A[START_LENGTH:B];return Problem(problem.size,C,problem.food,problem.start)
	def park(A):
		F=A.problem.size;J=START_LENGTH+parked_length(A.problem);C=_border(F)
		for G in _approaches(A,set(C)):
			for D in(C,C[::-1]):
				H=D.index(G[-1]);E=D[H+1:]+D[:H]
				if not(I:=_way_in(F,E[-2],E[-1])):continue
				B=A.copy()
				for K in G+E+I[:-1]:B.enter(K)
				if B.fits>=J:B.enter(I[-1]);return B
	def interior(problem,B):A=problem.size;C=[G*A+H for G in range(1,A-1)for H in range(1,A-1)];D,*E=(C.index(G)for G in B.route[-LOOP-1:]);F=problem.target[:1-parked_length(problem)];return Problem(A-2,F,[B.food[G]for G in C],E,D)
	def border_trail(A):return A.route[-LOOP-parked_length(A.problem):-LOOP-1][::-1]
	def _border(size):A,B=list(range(size-1)),list(range(size-1,size*size-1,size));return A+B+[size*size-1-C for C in A+B]
	def _approaches(B,G):
		D=set(B.route[-len(B.colours):]);E=[[B.route[-1]]];F=0
		for C in E:
			for(H,A)in B.problem.exits[C[-1]]:
				if A in D:continue
				D.add(A)
				if A not in G:E.append([*C,A]);continue
				yield[*C[1:],A]
				if(F:=F+1)==ENTRANCES:return
	def _way_in(size,G,B):
		C,D=divmod(B,size)
		for(H,I,E)in((C,D,size),(size-1-C,D,-size),(D,C,1),(size-1-D,C,-1)):
			if H==0 and 3<=I<size-3:A,F=B+2*E,G-B;J=[A+F,A+F+E,A+E,A];return[B+E,A,*J]
		return[]
@A('solutions.ahc063.effort')
def B():
	global NamedTuple,START_LENGTH,CAUTION,SPARE_MOVES,SPARE_GROWTH,ROOMY,CROWDING,Shape,planned_moves;from typing import NamedTuple;from solutions.ahc063.problem import START_LENGTH;CAUTION=1.05;SPARE_MOVES,SPARE_GROWTH=8,.0045;ROOMY=.45;CROWDING=.8
	class Shape(NamedTuple):size:int;colours:int;length:int
	def planned_moves(A,fits=START_LENGTH):C=A.length-START_LENGTH;B=.65+.12*A.size+.25*A.colours;B*=1+CROWDING*max(0,A.length/A.size**2-ROOMY);D,E=max(0,fits-START_LENGTH)/C,A.length/300;F=(1-E)*D+E*D**6;G=SPARE_MOVES+SPARE_GROWTH*A.length**2;return CAUTION*C*B*(1-F)+G
@A('solutions.ahc063.layer')
def B():
	global NamedTuple,np,Indices,NO_COLOUR,Bytes,Floats,Tables,Words,OLDEST_STAMP,FIRST_STAMP,LAST_STAMP,WALL,COLOUR_BITS,MOST_WRONG,HABITS,States,Steps,Layer,root,ones,food_in,eaten_words,advance,_shed,_lower_stamps;from typing import NamedTuple;import numpy as np;from gridbits.beam import Indices;__import__('solutions.ahc063.snake');from solutions.ahc063.tables import NO_COLOUR,Bytes,Floats,Tables,Words;OLDEST_STAMP,FIRST_STAMP,LAST_STAMP=9,204,250;WALL=255;COLOUR_BITS=3;MOST_WRONG=64//COLOUR_BITS;HABITS=3
	class States(NamedTuple):rows:Bytes;head:Bytes;heading:Bytes;length:Bytes;fits:Bytes;wrong:Words;ahead:Bytes;trail:Bytes;trail_end:Bytes;layout:Words;settled:Words;hunger:Bytes;habits:Floats
	class Steps(NamedTuple):parent:Indices;heading:Bytes;cell:Bytes;content:Bytes;traits:Floats
	class Layer(NamedTuple):
		tables:Tables;turn:int;stamp:int;states:States
		def row_starts(B):A=B.states.rows;return np.arange(0,A.size,A.shape[1])
		def segment_cells(A,row_starts,segments):B=A.tables;C=(A.turn-np.arange(B.length))%B.length+B.cells;return A.states.rows.take(row_starts+C.take(segments))
		def part(A,start,stop):return A._replace(states=States._make(B[start:stop]for B in A.states))
	def root(tables,A):
		D,E=len(A.route)-1,len(A.colours);C=np.zeros((1,tables.cells+tables.length),np.uint8);C[0,:tables.cells]=A.food
		for F in reversed(range(E)):G=A.route[D-F];C[0,G]=FIRST_STAMP-F;C[0,tables.cells+(D-F)%tables.length]=G
		I=tables.layout_words.take(np.array(A.food)*256+np.arange(tables.cells));H=I.sum(keepdims=True);J=A.route[-1]-A.route[-2];K=(-tables.size,1,tables.size,-1).index(J)
		def B(A):return np.array([A],np.uint8)
		L=States(rows=C,head=B(A.route[-1]),heading=B(K),length=B(E),fits=B(E),wrong=np.zeros(1,np.uint64),ahead=B(0),trail=B(0),trail_end=B(0),layout=H,settled=H,hunger=B(0),habits=np.zeros((1,HABITS),np.float32));return Layer(tables,D,FIRST_STAMP,L)
	def ones(A):return A.view(np.uint8)
	def food_in(A):return A*ones(A<NO_COLOUR)
	def eaten_words(tables,A,B):return tables.layout_words.take(food_in(A).astype(np.uint16)<<8|B)
	def advance(B,C):
		D=B.tables;A=States._make(O.take(C.parent,axis=0)for O in B.states);G=food_in(C.content);J=ones(G>0);K=ones(G==D.target.take(A.fits+A.ahead));E=K&ones(A.fits==A.length);L=J-E;M=(A.trail-ones(A.trail>0))*E;H=A.layout-eaten_words(D,C.content,C.cell);N=(2/A.length.astype(np.float32)).repeat(HABITS).reshape(-1,HABITS);F=States(rows=A.rows,head=C.cell,heading=C.heading,length=A.length+J,fits=A.fits+E,wrong=A.wrong<<L*COLOUR_BITS|G*L,ahead=A.ahead+K-E,trail=M,trail_end=A.trail_end,layout=H,settled=H+(A.settled-H)*ones(M>0),hunger=(A.hunger+1)*(1-E),habits=A.habits+(C.traits-A.habits)*N);B=Layer(D,B.turn+1,B.stamp+1,F);F.rows[:,D.cells+B.turn%D.length]=C.cell;I=(C.content>=B.stamp+2-F.length).nonzero()[0]
		if len(I):_shed(B,I,B.stamp+1-C.content.take(I))
		F.rows.ravel()[B.row_starts()+C.cell]=B.stamp;return _lower_stamps(B)if B.stamp==LAST_STAMP else B
	def _shed(D,A,F):J,B=D.tables,D.states;K,G=B.length.take(A),B.fits.take(A);L=A*B.rows.shape[1];H=(K-F).astype(np.intp);M=H.cumsum();N=M-H;C=np.arange(len(A)).repeat(H);O=(M.take(C)-np.arange(1,len(C)+1)).astype(np.uint8);I=K.take(C)-1-O;E=ones(I>=G.take(C));T=B.wrong.take(A).take(C)>>O*E*COLOUR_BITS;U=T.astype(np.uint8)&(1<<COLOUR_BITS)-1;P=U*E+J.target.take(I)*(1-E);Q=L.take(C);R=D.segment_cells(Q,I);B.rows.ravel()[Q+R]=P;S=eaten_words(J,P,R);B.settled[A]+=np.add.reduceat(S*E,N);B.layout[A]+=np.add.reduceat(S,N);B.trail[A]=G-F;B.trail_end[A]=D.segment_cells(L,G-1);B.length[A]=B.fits[A]=F;B.wrong[A]=B.ahead[A]=B.hunger[A]=0
	def _lower_stamps(A):C=LAST_STAMP-FIRST_STAMP;B=A.states.rows[:,:A.tables.cells].copy();D=ones(B>=OLDEST_STAMP+C);A.states.rows[:,:A.tables.cells]=(B-C)*D+food_in(B);return A._replace(stamp=FIRST_STAMP)
@A('solutions.ahc063.network')
def B():
	global NamedTuple,np,weights,Floats,BATCH,Network,trained,_ZEROS,_rectify;from typing import NamedTuple;import numpy as np;from solutions.ahc063 import weights;from solutions.ahc063.tables import Floats;BATCH=384
	class Network(NamedTuple):
		from_state:Floats;from_move:Floats;from_first:Floats;from_second:Floats
		def judge(A,of_states,of_moves):
			D=of_states.shape[1];E=np.empty((3,D),np.float32)
			for F in range(0,D,BATCH):B=slice(F,F+BATCH);G=of_moves[:,:,B].transpose(1,0,2).astype(np.float32,order='C');C=A.from_move@G;C+=A.from_state@of_states[:,B].astype(np.float32);E[:,B]=A.from_second@_rectify(A.from_first@_rectify(C))
			return E
	def trained():
		def A(A):return np.array(A.split(),np.float32).reshape(A.count('\n\n')+1,-1)
		return Network(A(weights.FROM_STATE),A(weights.FROM_MOVE),A(weights.FROM_FIRST),A(weights.FROM_SECOND)[0])
	_ZEROS=np.zeros(3*BATCH*64,np.float32)
	def _rectify(A):np.maximum(A,_ZEROS[:A.size].reshape(A.shape),out=A);return A
@A('solutions.ahc063.search')
def B():
	global NamedTuple,np,beam,History,scramble,Description,describe,HABITS,Steps,advance,eaten_words,Floats,TURNS,CHUNK,CROWDING_UNIT,SAME_HEAD,SAME_PAST,SAME_FAR_PAST,PAST_TURNS,PATIENCE,Options,Search;from typing import NamedTuple;import numpy as np;from gridbits import beam;from gridbits.beam import History;from gridbits.hashing import scramble;from solutions.ahc063.features import Description,describe;from solutions.ahc063.layer import HABITS,Steps,advance,eaten_words;__import__('solutions.ahc063.network');__import__('solutions.ahc063.problem');from solutions.ahc063.tables import Floats;from solutions.ahc063.window import TURNS;CHUNK=6000;CROWDING_UNIT=.7;SAME_HEAD=.31;SAME_PAST=.14;SAME_FAR_PAST=.2;PAST_TURNS=np.array([[8],[25]]);PATIENCE=12
	class Options(NamedTuple):description:Description;scores:Floats
	class Search:
		def __init__(A,layer,network):A.layer=layer;A.network=network;A.history=History();A.longest_prefix=int(layer.states.fits.max());A.stalled=0;A.states_weighed=0
		def weigh(D):
			F=D.layer;A=len(F.states.head);D.states_weighed+=A;G=-(-A//-(-A//CHUNK));B=[describe(F.part(I,I+G))for I in range(0,A,G)];H=[D.network.judge(I.of_states,I.of_moves)for I in B]
			if len(B)==1:E,C=B[0],H[0]
			else:E=Description(*(np.concatenate(I,axis=-1)for I in zip(*B,strict=True)));C=np.concatenate(H,axis=1)
			C+=E.progress;return Options(E,C.ravel())
		def finish(A,options):
			B=A.layer.tables.length-1
			if A.longest_prefix<B:return
			C=np.flatnonzero(options.description.right&(A.layer.states.fits==B))
			if len(C)==0:return
			D=A._steps(options,C[:1]);return[*A.history.moves_to(int(D.parent[0])),int(D.heading[0])]
		def leading_moves(A):return A.history.moves_to(int(A.layer.states.fits.argmax()))
		def choose(F,options,width):
			B,C=F.layer,options.description;G,H=B.states,len(B.states.head);A=C.allowed.view(np.bool_).ravel().nonzero()[0];D=C.cell.astype(np.uint16)<<3;D|=(G.heading+TURNS&3)*2+C.dirty;I=G.layout-eaten_words(B.tables,C.content,C.cell);J=scramble((I^I>>32).take(A)<<11|D.take(A));A=A.take(beam.distinct(options.scores.take(A),J))
			if len(A)<=width:return A
			E,K=options.scores.take(A),A-A//H*H;L=np.minimum(PAST_TURNS,min(B.turn,B.tables.length-1));M,N=B.segment_cells(B.row_starts(),L).take(K,axis=1);O=F.stalled**2/(F.stalled**2+PATIENCE**2);P=SAME_HEAD+(1-SAME_HEAD-SAME_PAST-SAME_FAR_PAST)*O;Q=(D.take(A),P),(M,SAME_PAST),(N,SAME_FAR_PAST);E-=beam.crowding(E,Q,CROWDING_UNIT);return A.take(beam.best(E,width))
		def play(A,options,moves):B=A._steps(options,moves);A.history.record(B.parent,B.heading);A.layer=advance(A.layer,B);C=int(A.layer.states.fits.max());A.stalled=0 if C>A.longest_prefix else A.stalled+1;A.longest_prefix=max(A.longest_prefix,C)
		def _steps(E,options,moves):A,B=E.layer.states,options.description;C=moves//len(A.head);D=moves-C*len(A.head);F=B.of_moves[:HABITS].reshape(HABITS,-1).take(moves,axis=1);return Steps(parent=D,heading=A.heading.take(D)+TURNS.take(C)&np.uint8(3),cell=B.cell.take(moves),content=B.content.take(moves),traits=F.T.astype(np.float32,order='C'))
@A('solutions.ahc063.snake')
def B():
	global START_LENGTH,STEPS,NEVER,Snake;from solutions.ahc063.problem import START_LENGTH,STEPS;NEVER=-1000
	class Snake:
		__slots__='colours','fits','food','problem','route','stamps'
		def __init__(A,problem):
			A.problem=problem;A.food=problem.food[:];A.route=problem.start[:];A.stamps=[NEVER]*len(A.food)
			for(B,C)in enumerate(A.route):A.stamps[C]=B
			A.colours=problem.target[:START_LENGTH];A.fits=START_LENGTH
		def copy(B):A=Snake.__new__(Snake);A.problem,A.fits=B.problem,B.fits;A.food,A.colours=B.food[:],B.colours[:];A.route,A.stamps=B.route[:],B.stamps[:];return A
		def is_dirty(A):return A.fits<len(A.colours)
		def is_perfect(A):return A.fits==len(A.problem.target)
		def enter(A,cell):
			C,B=A.route,A.colours;E=len(C)-A.stamps[cell];A.stamps[cell]=len(C);C.append(cell)
			if(F:=A.food[cell]):
				A.food[cell]=0
				if A.fits==len(B)and F==A.problem.target[A.fits]:A.fits+=1
				B.append(F)
			elif E<=len(B)-2:
				D=E+1
				for G in range(D,len(B)):A.food[C[-1-G]]=B[G]
				del B[D:];H=[C[-1-I]for I in range(D,A.fits)];A.fits=min(A.fits,D);return H
			return[]
		def play(A,moves):
			for B in moves:C,D=STEPS[B];A.enter(A.route[-1]+C*A.problem.size+D)
		def moves(B):D=B.problem.size;E={F*D+G:C for(C,(F,G))in enumerate(STEPS)};A=B.route[START_LENGTH-1:];return[E[A[C+1]-A[C]]for C in range(len(A)-1)]
@A('solutions.ahc063.sweep')
def B():
	global DOWN,RIGHT,START_LENGTH,UP,sweep;from solutions.ahc063.problem import DOWN,RIGHT,START_LENGTH,UP
	def sweep(size):
		A=[DOWN]*(size-START_LENGTH)
		for B in range(1,size):A+=[RIGHT]+[UP if B%2 else DOWN]*(size-1)
		return A
@A('solutions.ahc063.tables')
def B():
	global np,NDArray,zobrist_keys,STEPS,Bytes,Floats,Words,MOST_COLOURS,NO_COLOUR,PADDING,HASH_SHIFT,WALLS_MASK,DOWN_STEPS,RIGHT_STEPS,Tables,unpack;import numpy as np;from numpy.typing import NDArray;from gridbits.hashing import zobrist_keys;from solutions.ahc063.problem import STEPS;Bytes=NDArray[np.uint8];Floats=NDArray[np.float32];Words=NDArray[np.uint64];MOST_COLOURS=7;NO_COLOUR=8;PADDING=32;HASH_SHIFT=55;WALLS_MASK=127;DOWN_STEPS,RIGHT_STEPS=np.array(STEPS).T.astype(np.uint8)
	class Tables:
		def __init__(A,problem):A.size=B=problem.size;A.cells=B*B;A.colours=problem.colours;A.gate=problem.gate;A.length=len(problem.target);A.target=np.array(problem.target+[NO_COLOUR]*PADDING,np.uint8);A.supply=np.array([problem.target[M:].count(N)for(M,N)in enumerate(A.target.tolist())],np.uint8);C,D=np.divmod(np.arange(A.cells),B);E=np.minimum(C,B-1-C),np.minimum(D,B-1-D);I=(E[0]==0).astype(int)+(E[1]==0);J=(C-B//2)**2+(D-B//2)**2;K=C|D<<16|J<<32|I<<48;F=zobrist_keys((MOST_COLOURS+1)*256).reshape(-1,256)<<np.uint64(HASH_SHIFT);F[:,:A.cells]|=K.astype(np.uint64);F[0]=0;A.layout_words=F.ravel();G=abs(C[:,None]-C)+abs(D[:,None]-D);L=np.where(G>0,G*B+E[0]+E[1],4*A.cells);H=(-L).astype(np.int16).argsort(kind='stable').astype(np.uint8);A.by_nearness=H;A.nearness=H.argsort(kind='stable').astype(np.uint8)
	def unpack(B):A=B.astype('<u8',copy=False).view('<u2').reshape(-1,4).T.copy();A[3]&=WALLS_MASK;return A.astype(np.float32)
@A('gridbits.beam')
def B():
	global np,NDArray,Indices,SLOTS_PER_CANDIDATE,best,distinct,crowding,History;import numpy as np;from numpy.typing import NDArray;Indices=NDArray[np.intp];SLOTS_PER_CANDIDATE=4
	def best(scores,B):
		C=len(scores)-B
		if C<=0:return np.arange(len(scores))
		D=np.partition(scores,C)[C];A=(scores>=D).nonzero()[0]
		if len(A)>B:E=(scores.take(A)==D).nonzero()[0];A=np.delete(A,E[B-len(A):])
		return A
	def distinct(scores,B):C=(len(scores)*SLOTS_PER_CANDIDATE).bit_length()or 1;A=(B>>np.uint64(64-C)).view(np.int64);D=np.full(1<<C,-np.inf,np.float32);np.maximum.at(D,A,scores);E=(D.take(A)==scores).nonzero()[0];F=np.empty(1<<C,np.int32);F[A.take(E)]=E;G=F.take(A);H=(G==np.arange(len(scores)))|(B.take(G)!=B);return H.nonzero()[0]
	def crowding(scores,D,B):
		E=np.exp((scores-scores.max())/np.float32(B)).astype(np.float64);A=np.zeros(len(scores),np.float32)
		for(F,G)in D:C=F.astype(np.intp);H=np.bincount(C,E).astype(np.float32)+np.float32(1e-30);A+=(np.log(H)*np.float32(G*B)).take(C)
		return A
	class History:
		def __init__(A):A._layers=[]
		def __len__(A):return len(A._layers)
		def record(A,parents,moves):A._layers.append((parents.astype(np.int32),moves))
		def moves_to(B,state):
			A=[]
			for(C,D)in reversed(B._layers):A.append(int(D[state]));state=C[state]
			return A[::-1]
@A('solutions.ahc063.weights')
def B():global FROM_STATE,FROM_MOVE,FROM_FIRST,FROM_SECOND;FROM_STATE='\n-11.43273 0.07065 0.25798 -0.15587 0.00234 0.28504 0.76483 -0.23983 -0.02550 0.18454\n0.09006 0.01447 -0.01400 0.75956 -0.21735 -0.04574 -0.00602 -0.01741 -0.03420 0.02789\n-0.05595 0.03049 0.01269 0.00734 0.02564 -0.00107 -0.04290 0.02591\n\n3.33712 -0.07264 -0.31616 -0.25409 -0.40854 -0.22095 0.13312 0.15566 0.01303 0.04580\n-0.10397 0.00275 -0.00432 -0.16494 -0.34358 -0.08546 -0.10748 -0.11350 -0.05480 0.09583\n-0.04185 -0.05855 0.04720 0.03026 0.15943 -0.02118 -0.01250 0.02423\n\n1.17047 -0.01234 0.15304 0.65800 -0.24881 0.08377 -1.74401 0.15550 0.01045 0.01676\n-0.01516 0.01655 0.04607 0.04964 -0.06719 0.01307 0.05126 0.03120 -0.04154 -0.04069\n-0.04548 0.00528 0.00257 0.04674 -0.02090 0.00178 0.00537 0.00721\n\n-3.73459 0.18164 0.02883 -0.04558 -0.37909 -0.26314 -0.70131 0.35644 0.04955 0.13630\n0.02289 -0.05374 -0.03145 0.50736 0.07567 0.03751 0.00825 -0.01723 -0.11355 0.08586\n-0.16694 -0.04679 0.00747 -0.10627 -0.00264 -0.01166 -0.00395 0.03027\n\n1.57985 -0.12057 -0.04257 -0.21275 0.18303 0.15383 -2.61190 0.85734 -0.01859 -0.01331\n-0.03163 -0.01804 -0.02081 -0.00352 0.03885 0.09810 -0.15046 -0.37503 -0.00253 -0.07049\n0.01732 0.02337 -0.03410 0.03646 0.05323 0.00794 -0.00132 -0.01171\n\n-4.64917 -0.11476 -0.35995 -0.60476 -0.02107 -0.13287 -0.20239 -0.02696 -0.02450 0.13342\n-0.06394 -0.07535 -0.10311 0.98540 -0.16318 0.02575 -0.06536 -0.04531 0.00238 0.07076\n-0.04178 -0.03724 -0.01727 -0.01297 0.00246 0.03221 -0.02743 0.02564\n\n-14.94699 0.55576 -0.18390 -0.59501 0.01153 0.10274 -0.16123 -0.25516 0.01921 0.19580\n0.09252 0.10489 0.01966 0.35681 -0.15198 -0.03968 0.02875 -0.02446 0.08473 0.10094\n-0.01270 -0.00973 0.03697 -0.03410 -0.03874 -0.02972 0.05400 0.00047\n\n-4.02759 0.03254 0.28050 1.09156 0.34798 0.42123 -0.17731 0.09929 0.02715 -0.07803\n0.00909 -0.07262 -0.02439 0.26823 -0.05612 -0.06514 -0.14772 0.04334 -0.05071 0.18111\n-0.01083 -0.06661 0.00754 -0.16362 -0.05644 0.01366 0.00648 0.00616\n\n1.17702 0.04461 -0.04444 0.02267 -0.14914 0.01833 0.81715 -0.47829 0.01428 0.01865\n0.00310 0.03818 -0.01055 -0.01369 0.01621 0.04011 0.03808 0.02798 -0.00537 -0.03352\n0.03325 -0.02207 -0.00944 0.02449 0.00654 -0.00375 0.00263 -0.00017\n\n1.94602 -0.35887 -0.20804 0.54837 -0.07128 -0.20101 -0.74982 0.03457 0.03869 -0.04760\n0.01751 0.00480 0.04043 -0.35457 0.00577 0.31456 0.15514 0.09770 -0.04253 0.07652\n-0.01211 0.00202 0.14559 -0.04658 0.06286 0.00388 0.01208 -0.01909\n\n4.06935 0.06566 -0.03886 0.16310 -0.01367 -0.16616 -0.32295 0.39367 0.01450 -0.12304\n0.01755 -0.01687 -0.00677 -0.46577 0.22916 0.01297 0.02661 0.00350 0.03478 -0.01758\n-0.01860 0.00238 -0.00993 -0.01995 -0.02667 -0.01403 0.02568 -0.03050\n\n0.04502 0.35202 -0.02799 -0.40098 -0.00603 0.48173 -2.64417 -0.86366 0.00967 0.07380\n0.05953 0.05560 0.05788 -0.20507 -0.09707 0.05397 -0.02695 -0.04861 0.00068 0.03173\n0.02600 -0.04513 -0.05266 0.17818 -0.04492 -0.04626 0.02708 -0.04803\n\n-3.05165 0.08193 0.00358 0.20322 -0.02433 -0.08333 0.24220 0.12230 -0.00024 -0.02935\n0.00600 -0.00570 0.00075 0.05416 0.00868 -0.01224 0.03402 0.01388 0.00867 0.00445\n-0.01991 0.00083 -0.00876 0.02193 0.00399 -0.01076 -0.00236 -0.00621\n\n-1.61270 0.55879 -0.26894 0.55180 0.22932 0.50092 -1.42511 -0.31884 0.00563 -0.06586\n0.17899 -0.01243 -0.04477 -0.18687 0.24983 0.05677 -0.11239 -0.22860 0.06528 -0.09642\n-0.00145 0.03772 -0.10504 -0.02391 -0.09382 -0.00787 0.01251 -0.02408\n\n-8.92044 0.02810 -0.00544 0.02726 0.00537 0.18212 0.22276 -0.08671 0.01870 -0.17216\n0.01203 0.00877 0.00365 0.11309 -0.04800 0.03244 0.02429 -0.00177 -0.02148 -0.02903\n-0.01485 0.02658 -0.03204 0.03261 0.02585 -0.00457 -0.00521 -0.00011\n\n3.62232 -0.45972 -0.37305 0.28990 -0.03031 -0.61009 0.61235 -0.58317 0.01099 0.13909\n-0.00920 -0.07420 0.03458 -0.05669 0.00483 -0.00998 0.03707 0.04960 -0.01196 -0.03154\n-0.03464 0.06285 -0.02292 0.05924 0.04890 0.01040 -0.01999 -0.01012\n\n2.88317 -0.01786 -0.00624 -1.40323 0.00553 0.13300 0.35451 0.71347 -0.00639 -0.01347\n-0.01209 -0.05773 0.02322 0.01062 0.02331 -0.05656 -0.02321 -0.01869 -0.02137 0.00066\n-0.00757 -0.00404 0.00132 0.02182 -0.00767 0.00076 -0.00112 -0.00291\n\n6.86300 0.15490 0.00691 0.00415 -0.15918 0.23314 0.38241 -0.71597 -0.01836 0.02691\n0.02523 0.02171 -0.01122 -0.24552 0.03294 0.03659 0.03724 0.02608 -0.02576 -0.05992\n-0.04760 -0.03841 -0.08977 -0.01289 0.00164 0.01423 0.01569 -0.00513\n\n-1.17960 -0.33734 -0.65524 0.37094 0.04510 -0.18725 0.11424 0.20711 -0.00787 0.01312\n0.10483 0.04166 0.05533 0.25950 -0.09061 0.02560 -0.02453 -0.00864 -0.01171 0.02069\n0.09306 0.00851 0.01373 0.05015 0.03868 0.00839 -0.00944 0.00205\n\n4.15026 0.24105 -0.22456 0.09869 0.08503 0.01569 1.27420 -0.11521 -0.02754 0.07971\n0.04635 0.04475 0.04869 -0.11588 -0.01539 -0.13464 -0.15890 -0.15955 -0.02267 0.00878\n-0.05149 0.04656 -0.01746 -0.02206 -0.05907 -0.01511 -0.02254 -0.02162\n\n-8.82927 0.43009 -0.84600 -0.02637 0.14026 0.49623 1.57542 -0.17077 -0.08358 0.01845\n0.14216 0.08342 0.02766 0.10908 0.02973 -0.03944 -0.09849 -0.12303 -0.11427 0.03513\n0.06111 -0.09453 -0.00742 -0.00346 -0.08200 -0.00968 -0.00226 0.00713\n\n0.36243 -0.37174 -0.10363 0.26076 0.25066 0.10376 -0.45984 -0.16939 0.02290 0.23302\n-0.09802 -0.06486 -0.05047 0.42636 -0.28724 0.10213 0.07327 0.02950 -0.01196 -0.23211\n0.12534 -0.11711 0.05933 -0.00725 -0.04348 0.02067 -0.02311 0.06070\n\n-9.70717 0.33168 -0.23161 0.11054 -0.03702 0.27117 0.24987 0.30074 0.00276 0.25014\n0.04663 -0.01627 0.01413 0.47225 -0.04148 -0.00175 -0.01018 0.00945 -0.03934 -0.03558\n-0.00609 0.01735 0.03220 0.02387 -0.01555 -0.05440 0.04319 -0.03264\n\n1.20855 0.26771 -0.01368 -2.71747 -0.46398 -0.96509 1.45535 -2.54984 0.00647 0.00302\n0.02182 -0.04030 0.00446 -0.08398 0.02073 0.17315 0.08205 -0.14782 -0.04335 0.07366\n0.00302 -0.01234 -0.03417 -0.02510 -0.05915 0.00446 0.00649 -0.01501\n\n0.09731 -0.02518 -0.46510 -0.14330 -0.07756 0.27346 -0.24621 -0.08191 -0.01481 0.26275\n0.08839 0.04433 0.03341 0.12844 0.02865 0.03685 -0.01054 -0.09588 -0.04760 -0.13801\n-0.01840 0.02502 -0.22556 -0.03622 -0.03973 0.03001 0.00648 -0.13958\n\n-6.45545 0.04881 -0.01050 0.36133 -0.06615 -0.26913 0.12340 -0.04743 0.02240 -0.34109\n0.00665 -0.04060 0.00671 0.04835 -0.03510 0.02519 0.05014 0.04324 -0.04512 -0.00270\n0.00982 -0.02029 -0.03300 0.02338 0.00317 0.00183 0.00444 0.01338\n\n-3.81302 0.12863 -0.02508 -0.27854 -0.04951 0.11005 -1.54349 0.20612 -0.02901 0.02928\n0.00663 -0.02638 -0.00952 -0.07895 0.04497 -0.03579 0.01235 -0.00504 0.02344 0.01512\n0.03870 0.02220 0.07454 0.05758 -0.02032 -0.01216 -0.00290 0.01080\n\n0.01713 0.00015 -0.09658 0.95581 0.39764 0.07673 2.40557 0.12610 -0.01265 0.07641\n0.00143 -0.03273 0.01151 -0.03167 0.03737 0.02323 0.02548 -0.15497 -0.10199 0.13365\n0.00908 -0.01428 -0.00699 -0.02242 -0.01575 0.00224 -0.00518 -0.00661\n\n-2.64341 0.04166 0.02012 1.39472 0.02601 -0.21836 -0.33388 0.23457 -0.00032 -0.00268\n0.00033 0.01032 0.00012 0.00703 0.00050 0.55060 0.02199 0.03458 0.03198 -0.02184\n0.01437 0.00645 0.02129 -0.01875 -0.00583 0.00002 -0.00202 0.00434\n\n2.11904 -0.10459 -0.06403 0.87559 -0.31214 -0.71679 1.82107 0.47588 -0.02270 -0.00707\n-0.00908 -0.02617 -0.01287 0.09147 0.07473 0.18154 0.06917 -0.02825 0.02267 -0.01737\n0.01275 -0.00038 0.00586 0.01728 0.04263 0.00099 -0.00775 0.00803\n\n1.87367 0.05017 -0.10009 -1.64047 -0.34939 0.33311 2.05370 0.06551 0.00870 0.00855\n0.02701 0.00347 -0.08002 0.02854 0.05709 -0.04017 0.62699 0.00184 -0.01920 -0.09388\n0.02951 0.00447 -0.03101 0.03060 -0.01112 -0.00277 -0.00118 -0.00081\n\n2.77568 0.10294 -0.01203 0.11588 -0.21202 -0.13216 -0.91991 0.28014 0.05085 -0.01028\n-0.02998 -0.09147 -0.02581 0.05743 0.02456 0.19927 -0.30460 -0.02844 -0.10707 0.23210\n-0.00507 0.01316 -0.27626 -0.11216 -0.05815 0.01525 0.00004 -0.00729\n\n-0.94100 -0.06506 -0.13644 -0.19400 -0.02382 0.18200 0.42057 0.16359 -0.04624 0.01245\n0.07025 0.04028 0.02429 -0.08592 -0.08597 0.01680 0.02739 -0.01018 -0.03614 0.00171\n0.03449 0.04433 0.04715 -0.04041 0.06219 -0.01678 0.00919 0.01113\n\n-1.19275 -0.09215 0.00236 -0.23857 -0.24361 -0.00000 0.04778 0.05728 -0.01011 0.12059\n0.01364 -0.05369 -0.01394 0.13316 -0.05391 -0.02141 -0.01041 0.00716 0.09253 -0.06368\n0.18335 -0.01618 -0.13842 0.15105 0.00534 0.00559 -0.02008 0.02007\n\n1.64168 -0.06403 -0.04578 0.02882 -0.01590 0.02427 -0.06963 -0.23313 0.00580 -0.04037\n0.00908 -0.00426 -0.00187 -0.00386 0.01016 -0.03554 -0.02592 -0.02186 -0.02134 0.01480\n-0.04518 -0.00374 -0.00731 0.00134 0.01236 0.00401 0.00629 -0.00649\n\n1.87522 -0.04154 -0.05213 0.22399 -0.07780 -0.06944 -2.01511 -0.04370 -0.02148 0.04523\n-0.01607 0.01075 0.03619 0.07894 0.02187 -0.08874 0.00352 0.07679 0.04806 0.05348\n-0.00382 0.03230 0.05867 -0.00691 0.00481 -0.00125 0.00143 -0.01216\n\n2.01893 -0.41730 -0.33838 -1.51634 -0.45821 -1.23534 2.11563 0.57210 0.03325 0.10764\n0.04797 0.00692 0.00606 -0.34763 0.08986 -0.14369 0.02236 0.12203 -0.00418 -0.07403\n-0.01993 0.09589 0.00935 -0.02406 0.08613 0.01395 -0.00047 0.00136\n\n2.34234 0.03821 -0.07886 0.70188 0.08264 -0.51428 0.50210 0.53180 0.00208 -0.01963\n0.00563 0.00465 -0.00054 -0.08547 -0.05126 -0.22322 -0.04689 -0.03187 0.04077 0.04153\n-0.02029 0.00265 -0.01561 -0.03104 -0.00016 -0.00363 0.00062 0.00335\n\n-8.92937 -0.02376 -0.00990 1.10993 -0.23499 -0.33592 -0.93594 -0.10888 0.04522 0.18033\n0.04826 0.07107 -0.03537 0.21448 0.03955 0.24429 0.06791 0.00249 -0.01116 -0.01248\n0.03089 -0.00193 0.06811 -0.18963 -0.03012 -0.00262 0.04593 0.00501\n\n4.15877 -0.07649 0.15900 -1.27499 -0.10129 -0.43748 0.40407 0.04859 -0.00971 -0.10333\n-0.05659 0.00161 -0.00069 -0.31518 -0.15088 -0.00473 0.05734 0.27562 0.00751 -0.10927\n0.07614 -0.06278 -0.10684 0.05638 0.03130 -0.00363 0.00529 -0.03256\n\n2.99066 0.21844 0.04755 0.09161 -0.03015 0.09025 0.81333 -0.27180 0.00061 0.08815\n0.00886 0.06095 0.05140 0.16546 -0.06478 0.03325 -0.04470 -0.02116 -0.08402 -0.03737\n-0.08207 -0.02323 -0.03975 0.02928 -0.00177 -0.02088 -0.01225 -0.00626\n\n4.06743 0.36654 -0.19862 -1.20210 -0.33148 -0.12307 1.36601 0.05298 -0.05821 -0.07533\n0.01398 0.00190 0.03589 -0.34872 0.09446 -0.01764 0.13352 -0.17426 0.03619 -0.01617\n-0.04016 -0.03623 0.11398 -0.01096 -0.09229 -0.01845 0.01716 -0.02903\n\n-3.07144 0.15036 -0.15463 0.16931 0.20811 -0.01697 1.15317 0.44589 -0.01414 -0.37255\n-0.02064 -0.01454 0.01329 0.33469 -0.04597 0.02091 0.03652 -0.05846 0.02962 0.05735\n0.03890 -0.03598 0.03473 -0.01805 -0.01141 0.01075 -0.00007 0.01270\n\n-2.46125 -0.01735 -0.02661 1.43660 -0.04993 0.15550 0.59553 -0.13559 0.00133 -0.01197\n-0.00170 -0.03140 0.00648 0.04707 0.02216 -0.02906 -0.03705 0.00057 0.01847 -0.03183\n0.01149 -0.00009 -0.01803 0.01247 0.00308 -0.00055 -0.00064 0.00317\n\n-6.50752 0.08071 0.05240 0.04949 -0.08697 -0.86039 0.04797 -0.20479 0.02288 0.20047\n-0.00676 -0.03226 -0.01929 0.35169 0.04429 0.25594 0.00891 0.07640 0.15564 -0.02811\n0.03763 0.06958 0.04112 0.02223 0.00977 -0.01307 -0.02662 0.02004\n\n0.28440 0.13652 -0.03729 0.84854 0.34384 -0.84413 2.25271 -1.31746 0.01027 -0.04926\n0.02380 0.01283 0.02365 -0.01880 -0.00357 -0.09583 -0.17433 -0.09259 -0.01892 -0.06141\n0.00407 -0.03142 -0.12418 0.03411 0.02580 0.00571 0.00628 -0.00184\n\n0.31797 -0.09844 -0.12227 0.11853 -0.04105 0.09392 1.37924 -0.03464 0.01347 -0.18228\n0.04435 0.00525 0.01057 -0.13006 0.00165 -0.06301 -0.04139 -0.05420 0.00018 -0.02020\n-0.06936 0.08864 -0.05084 0.02047 -0.01277 0.00145 0.00784 -0.00713\n\n-2.60325 0.07497 -0.15306 0.13445 0.08421 -0.00945 2.41842 0.07216 0.02604 0.16182\n0.01568 0.00089 0.01820 0.17100 0.00813 -0.14135 -0.11991 -0.00123 -0.01949 0.02248\n0.00336 0.01411 0.05217 -0.00463 -0.00732 -0.04259 0.01664 -0.01101\n';FROM_MOVE='\n0.10802 -0.14844 -0.00923 0.01799 -0.01716 -0.26790 0.11131 0.05483 0.16836 -0.09908\n-0.04566 -0.24926 0.05248 0.04529 -0.26360 0.08253 0.04979 0.02758 0.00709 0.00706\n-0.00902 -0.00180 -0.03223 0.01852 0.02274 0.05491 0.05208 -0.01958 0.01336\n\n0.04043 -0.05586 -0.03230 0.01055 0.10673 0.04491 -0.45429 0.16905 0.46363 0.32159\n0.09267 0.18274 0.19281 0.03998 0.10928 -0.05354 0.02058 -0.03710 0.01044 0.01551\n-0.00227 -0.00257 -0.01431 0.12023 -0.00985 -0.03511 -0.00075 0.01647 -0.11691\n\n-0.01281 -0.62640 -0.17896 -0.14178 -0.64302 0.11937 -3.49018 -0.36943 0.67069 -0.49884\n0.07128 -3.30692 0.23094 0.24845 -0.62037 0.20709 0.09944 0.30530 -0.13262 -0.05545\n0.00687 0.01550 0.07843 0.01529 0.06519 0.04599 0.04863 -0.03017 0.09705\n\n-0.04720 -0.02700 0.10530 0.08589 0.06275 -0.10103 -1.52839 0.17923 0.97425 -0.88361\n-0.08935 -3.47080 -0.07929 0.09409 0.18331 0.09330 0.05653 -0.06827 0.03093 0.02668\n0.00489 -0.02370 -0.17034 0.02862 -0.01079 -0.32077 -0.03713 -0.05448 0.09492\n\n-0.00480 -0.09085 -0.02287 0.01110 -0.01003 0.22336 0.55963 -0.48164 -0.33312 -1.37959\n-0.03481 -7.45685 -0.14144 0.06433 0.18707 -0.05201 0.01809 0.42646 -0.00540 0.04851\n-0.00850 -0.00412 -0.00134 -0.18360 -0.00146 0.02724 -0.00293 0.00052 0.03911\n\n0.09371 0.08214 -0.14183 -0.02221 -0.02295 -0.31013 -0.24228 0.26220 -0.07598 -0.30411\n-0.02660 -0.00770 0.10744 -0.04025 0.04868 0.02361 0.00243 0.01005 0.01612 -0.00524\n-0.00084 0.00594 0.03386 -0.06806 -0.02258 -0.00965 0.00742 0.05750 -0.04399\n\n0.04723 -0.30852 0.07520 -0.05543 -0.12435 0.11327 -0.00093 -0.05527 -2.36873 -0.60003\n-0.03029 -1.41508 -0.16127 -0.07879 0.70628 0.16964 0.03453 0.11000 0.01440 -0.05974\n-0.01688 -0.01241 0.11629 0.18860 -0.06438 0.00063 -0.04364 0.13945 -0.02589\n\n0.07282 -0.05533 0.16617 0.21386 -0.09191 -1.03121 0.08041 0.40859 -0.50575 -0.68867\n0.01018 -3.54452 0.20214 -0.07886 -1.01686 -0.09709 0.00066 0.06138 -0.16227 0.06139\n0.01803 0.03706 0.15749 -0.02692 0.04062 0.02511 0.05340 0.00112 -0.06953\n\n0.00711 0.45591 -0.11070 -0.06531 0.05827 -0.10822 -0.69129 0.10061 -1.26775 -0.08688\n0.07599 -1.73895 -0.13098 0.06942 -0.73133 -0.01705 -0.06470 -0.26533 -0.68348 0.08433\n0.00899 0.00497 0.01045 -0.00276 0.01202 0.00807 -0.01767 0.03323 -0.02379\n\n-0.02828 0.29363 -0.09952 -0.09185 -0.16039 -0.82446 -0.57687 0.06888 0.26326 2.33876\n0.03595 -0.40961 -0.08425 -0.04137 -0.36776 -0.20200 0.01842 0.36729 0.01964 0.05874\n0.03551 0.00864 0.21897 -0.17335 -0.03438 -0.02308 0.03700 0.02094 0.00039\n\n0.01441 0.11000 0.02205 -0.06755 0.02359 0.34097 0.05926 -0.23007 0.18969 -0.27202\n0.09501 -1.08950 0.20180 -0.08264 0.12787 0.09025 0.03964 -0.04418 0.00857 -0.01289\n-0.00761 0.00188 0.03947 0.09201 -0.02081 -0.02191 0.04054 0.06535 -0.04007\n\n-0.35007 0.01374 0.02923 0.01802 0.16297 -0.02305 0.72029 0.28626 0.78790 -0.19264\n-0.15528 -1.42237 -0.08629 -0.04748 0.65635 -0.03800 -0.01807 0.08168 0.01960 -0.00532\n-0.01531 0.00743 0.18944 0.04880 -0.04417 0.07674 -0.01212 0.05584 0.00892\n\n0.00913 1.66411 -0.12943 -0.10378 -1.10706 -0.25964 -0.60005 0.28387 -2.76322 0.36969\n0.05720 0.74987 0.18813 -0.28722 0.33883 0.31534 -0.37475 -0.46878 -0.17867 0.21234\n0.12542 -0.02234 0.01596 0.04642 0.02441 0.01660 -0.05529 0.00807 0.01523\n\n-0.06408 0.05331 0.00074 0.01289 -0.05983 -0.67532 0.32297 0.26376 -0.73265 -0.85202\n-0.07263 -1.39663 -0.00472 -0.00989 0.13495 -0.11152 -0.10547 0.04675 -0.01075 0.01010\n0.00933 0.01562 -0.09783 -0.21310 0.13020 -0.01852 0.03056 0.02370 -0.05719\n\n0.13715 -1.14642 -0.01191 0.54791 -0.21967 -0.24130 0.04534 -0.20449 -2.43064 -0.03558\n-0.00427 0.00768 0.09172 0.16165 -0.59046 0.25956 0.08784 -0.14360 -0.14355 0.08189\n0.11874 0.10454 -0.00398 0.03537 -0.02098 0.04862 -0.00283 -0.03991 0.01874\n\n0.11645 -0.13558 -0.04434 0.12736 -0.24589 -0.45671 0.04998 0.42885 -1.63580 -0.86320\n-0.07872 -2.32156 -0.18601 -0.00975 -0.52053 -0.10697 0.09776 -0.35447 -0.04834 -0.30232\n-0.01111 0.04435 -0.09263 0.15793 -0.01555 -0.04000 0.17191 -0.11859 0.07341\n\n0.04291 0.03421 0.03836 0.03763 0.01531 -1.71269 -0.28846 -1.19799 -1.42352 -1.37074\n0.07665 5.02577 0.19025 0.02654 -0.23170 -0.82976 -0.20316 -0.91957 -0.01576 -0.25339\n-0.00230 -0.00120 0.01051 0.05065 -0.03027 0.02148 0.02197 -0.00390 0.01442\n\n-0.18714 -0.99159 -0.09874 -0.27697 -0.17287 -0.16169 0.04925 0.14133 -2.21850 0.78781\n-0.09760 2.69862 -0.13116 0.17771 1.20114 0.13458 -0.11756 0.01402 -0.13194 -0.02286\n-0.07180 -0.02145 0.06262 -0.17683 -0.02212 -0.02864 0.00253 0.09682 -0.12207\n\n0.12163 -0.02665 -0.00115 0.02674 0.04935 0.40120 0.13288 -0.08951 -0.00522 0.01989\n0.09383 -0.33774 0.19340 0.03944 -0.21709 -0.00594 0.00053 -0.00660 -0.00273 -0.01238\n0.00084 -0.00633 0.01346 -0.03390 0.03271 0.04998 0.01686 -0.07381 0.17330\n\n0.23387 -0.46452 -0.04776 0.03041 0.00911 -0.33255 -0.32516 0.30280 -1.20612 0.52471\n-0.16598 0.35708 -0.06486 0.15681 0.41343 0.08175 -0.04265 -0.07524 -0.00074 -0.00724\n-0.01342 -0.08267 -0.52932 0.02733 -0.03037 -0.04602 0.11678 -0.02535 -0.09840\n\n0.00589 -0.13057 0.05997 0.09866 0.05974 -0.19705 0.18383 0.14125 -0.05316 1.56914\n-0.01985 0.25306 0.11650 0.07298 -0.48022 0.13671 0.08497 0.05147 -0.05850 -0.04782\n0.04555 0.06621 -0.02931 0.04004 0.07468 0.09383 0.22270 0.03144 -0.05048\n\n0.09117 -0.15663 0.03897 -0.06657 0.03231 0.12469 0.56112 0.09876 -0.66252 -0.80665\n0.00020 -0.02991 0.13100 0.00505 0.10719 -0.07704 -0.12109 0.09771 0.03692 -0.00683\n0.00626 0.01143 -0.03171 -0.05216 -0.05795 -0.01301 0.03434 0.08015 -0.02114\n\n0.26284 0.06712 -0.10958 -0.00812 0.05656 0.11953 0.57157 -0.08613 4.53944 1.35553\n-0.00511 -1.11255 -0.19762 -0.02110 0.35366 -0.06192 0.02011 0.04549 0.01894 -0.01579\n0.00453 0.02685 -0.10039 -0.08663 -0.04329 -0.02422 -0.02702 -0.00427 0.10650\n\n-0.03732 -0.07075 0.02672 -0.03864 -0.19648 -0.11679 -2.39049 -0.66294 -1.31426 -1.81989\n0.00013 0.01858 0.01392 0.04560 0.29608 0.17550 0.19034 0.21634 -0.00028 0.02000\n0.00565 0.01254 -0.21360 -0.02852 0.01203 -0.01231 0.01038 0.02612 -0.02413\n\n0.06275 0.05862 -0.15468 -0.02327 0.00487 -0.19995 -0.45717 0.02451 -0.40363 0.63657\n-0.05268 0.69798 0.10493 0.02085 0.19744 -0.04445 -0.05223 -0.03820 0.02113 0.01803\n0.00454 -0.00318 -0.06762 -0.06978 0.01553 -0.02586 0.02767 -0.03309 -0.02092\n\n-0.07444 1.78615 0.20038 0.12945 1.10805 0.93044 0.41371 0.12210 -0.70592 -0.15534\n0.01226 -0.78783 0.06987 0.24352 0.11975 0.36410 0.00679 -0.51161 -0.02157 0.07387\n0.29916 -0.00410 0.07389 0.02446 0.01006 0.02100 0.01272 0.02988 0.02262\n\n-0.11529 -0.66639 0.04008 0.24931 -0.06874 -0.89405 -1.35021 -0.08267 1.07382 -0.19507\n0.08667 2.28344 0.19072 -0.00990 2.52101 -0.05989 -0.04535 -0.05505 0.06496 0.00713\n-0.02246 0.00684 0.05316 0.00431 -0.02110 -0.01798 -0.04772 0.01703 0.03726\n\n0.03497 -0.34739 0.01049 0.05844 0.10613 -0.67806 0.65236 0.40407 1.30055 2.58479\n0.06861 2.45713 0.19835 0.01751 -0.05680 0.18908 0.04697 -0.01487 0.01038 0.01085\n-0.02215 0.00489 0.17340 -0.19747 -0.29327 -0.06357 -0.00810 -0.04700 0.07383\n\n0.00242 0.07890 0.02307 0.01769 0.14730 -0.52813 -0.22052 -0.23255 -0.48625 -0.53420\n0.10129 0.31023 0.20108 -0.09192 0.14959 0.19061 0.06919 -0.38613 0.04295 -0.01842\n-0.01976 -0.00927 -0.26213 -0.41653 -0.06880 -0.01880 -0.01780 -0.00647 -0.02127\n\n-0.07739 -0.11184 -0.04462 0.03451 -0.14910 -2.06122 -0.76763 -0.28021 2.30098 0.57338\n-0.01346 -5.88842 -0.08599 0.12489 -0.44789 -0.60898 0.00796 0.35420 -0.21683 -0.55020\n0.00498 0.01775 -0.16912 -0.16375 -0.02048 0.02021 -0.03912 0.00998 0.00961\n\n-0.02464 -0.15813 0.08555 0.01343 -0.26692 0.53110 -2.15533 -0.16720 0.14253 -1.38641\n-0.01768 1.37402 -0.01846 -0.02956 -0.14730 0.02598 -0.38664 -0.99970 -0.03088 -0.08320\n-0.00026 -0.00008 -0.16164 -0.07000 0.18163 -0.00404 -0.00567 -0.00588 0.09243\n\n0.00619 -0.13954 -0.15800 -0.03181 -0.10352 0.24498 -0.17812 -0.99040 -0.27983 -0.26436\n-0.07374 1.04030 -0.96941 -0.08828 0.20171 0.08722 0.14759 0.00816 0.00057 -0.01783\n-0.00614 0.01140 0.06801 -0.27014 0.08845 0.00107 0.06424 0.01729 0.02378\n\n0.03795 0.41090 0.18389 -0.00238 0.47134 0.26454 1.40095 0.28382 1.59873 1.29815\n0.09321 -2.10854 0.20517 -0.02791 -0.80705 -0.32307 -0.13483 0.05567 0.10257 -0.00976\n-0.00226 -0.00080 -0.03785 0.19316 -0.07214 -0.00057 -0.03758 -0.04093 -0.18404\n\n0.11373 0.02751 -0.01311 0.02816 -0.19595 -0.21902 -0.15300 0.01121 1.01697 1.26797\n0.07030 -4.75268 0.19264 -0.24666 -0.41695 0.33927 0.06809 -0.07164 -0.00706 -0.07312\n-0.01036 0.00882 0.18844 0.01119 -0.10816 -0.13788 -0.19298 -0.02943 0.07599\n\n0.04660 0.23073 0.02184 -0.00532 0.01166 0.25236 -0.05110 0.03799 0.06715 0.18184\n-0.18247 -1.19601 0.02711 -0.22214 -0.22045 -0.02532 -0.01122 -0.00472 -0.00170 -0.00053\n-0.27305 0.01995 0.04143 0.05126 0.01234 0.13407 0.11875 0.00054 0.00133\n\n-0.09734 0.07024 0.20155 0.01147 0.16268 0.04305 0.25199 0.34941 -4.93302 -0.85403\n-0.00237 -0.02979 -0.08551 0.38078 0.47098 -0.30485 0.06298 0.16635 0.02346 -0.58296\n-0.00758 -0.00034 0.04124 -0.42568 -0.33016 -0.01543 -0.04714 -0.00801 -0.00304\n\n0.00353 0.00108 0.08236 0.00061 -0.23616 0.83252 -1.74538 0.38846 -4.21999 -0.77705\n-0.09878 0.01850 -0.08656 -0.15796 -0.74148 0.15749 -0.07344 -0.24584 -0.02901 -0.08323\n-0.00921 -0.01471 -0.09356 0.14300 0.06877 0.09423 0.01362 -0.10186 0.06467\n\n0.04510 -0.12922 -0.11589 -0.04553 -0.05207 1.71261 -0.28782 1.07096 2.38864 -1.18328\n0.05206 0.33472 0.17779 -0.04228 0.77950 0.44448 -0.21055 -0.08129 -0.25388 0.07178\n0.01675 0.00275 -0.08681 -0.09807 -0.00384 0.00510 -0.04695 0.00990 0.02910\n\n-0.17123 -0.14041 -0.00149 -0.03726 0.09301 0.45429 -0.14586 0.50979 -3.59843 0.17902\n0.01457 1.91541 0.07226 -0.04845 0.70546 0.12544 -0.17687 -0.33290 -0.05310 0.11170\n0.01007 0.05636 0.19219 0.09708 0.08387 -0.09630 0.01681 0.02301 -0.00703\n\n0.11839 0.35710 -0.06047 -0.04357 0.15692 0.53973 0.00498 -0.16177 -2.22306 -0.97924\n-0.11926 0.24481 -0.61042 -0.11955 -0.04505 -0.32496 -0.07719 0.40477 0.08225 -0.04046\n-0.01159 0.02648 0.06619 -0.06838 0.11877 0.02826 0.04985 0.11021 0.05735\n\n0.06703 -0.18949 -0.00326 -0.07651 -0.06485 0.25611 0.02296 0.22005 0.29459 0.17669\n-0.32476 -0.04999 -0.00821 0.03779 0.24240 -0.03468 -0.01575 -0.00780 0.00533 -0.00294\n0.03634 -0.02803 0.06945 0.04224 -0.05113 -0.29308 -0.29499 -0.00009 -0.02943\n\n0.10207 0.65119 -0.13335 -0.03850 -0.01037 -0.22694 -0.95151 -0.13165 0.23859 -1.26777\n-0.13210 -1.95857 -0.11212 -0.09393 0.24078 -0.46217 0.00856 0.40529 0.02131 0.13049\n-0.00451 0.04999 -0.03787 0.03426 0.00648 0.01156 -0.03846 0.06821 -0.07427\n\n0.03999 1.02872 -0.10666 -0.04598 -0.27888 0.48004 0.36508 -0.37537 -0.54247 -0.41794\n-0.05504 0.64981 0.03615 -0.28296 0.26181 0.09993 0.03172 -0.84036 -0.34840 0.09769\n0.25673 0.05084 -0.00566 -0.00812 -0.03855 -0.07460 0.09272 0.04509 -0.01044\n\n-0.01668 -0.01155 -0.02546 -0.01087 0.09327 0.71934 -0.31098 0.21022 0.17538 1.70019\n-0.01516 2.73664 0.01865 -0.01390 -0.11859 -0.23248 0.17220 -0.04162 -0.00810 -0.39238\n0.00705 0.00319 0.17295 0.84497 -0.02217 -0.00932 -0.01556 0.00088 0.02803\n\n-0.06285 -0.51507 -0.01594 0.12626 -0.30224 -0.58385 -0.37421 -0.11392 -1.03739 -0.68940\n0.05560 0.98353 0.22332 0.04231 -0.59768 -0.02405 -0.05387 0.17080 -0.10149 -0.01999\n0.01159 0.00651 0.02416 -0.19859 -0.03448 0.03898 -0.11408 -0.11875 -0.01636\n\n-0.02356 -0.04164 0.06649 -0.05603 -0.05813 0.21254 0.10708 -0.71544 3.88449 1.00799\n-0.27924 2.17174 -0.04631 -0.03990 -0.06606 -0.06125 0.12983 0.03589 -0.06705 0.03659\n0.00040 0.00285 -0.16666 -0.21990 0.04142 -0.04824 0.01192 0.01749 -0.01454\n\n0.08755 0.02408 -0.07415 -0.02826 -0.02055 -0.11825 -0.06633 0.14049 1.33916 1.91252\n0.05319 -1.45562 0.06141 0.13901 0.02342 0.06961 -0.01372 -0.03728 -0.03236 0.01129\n0.04965 0.04937 0.23359 0.01643 0.04077 -0.30875 0.46816 -0.00114 0.02101\n\n-0.24918 0.04858 -0.02143 0.05065 0.09468 0.35039 0.60988 0.03095 -0.89723 -0.70523\n0.06021 -0.78894 0.07071 0.01512 -0.52896 -0.02885 0.02748 -0.00907 0.00993 0.00245\n0.00548 -0.00785 0.00728 0.08205 -0.01556 -0.02953 0.03882 0.01124 0.09712\n';FROM_FIRST='\n0.26249 0.00726 0.44600 -0.66668 0.10100 -0.12634 0.08895 0.37490 1.21314 -0.37107\n0.19177 -0.00159 0.59791 -0.12615 0.85639 0.18092 0.38297 -0.82400 0.29732 0.11125\n-0.08961 0.18694 -0.40764 0.56009 0.11764 -0.01481 0.40697 0.19750 -0.13886 0.02360\n-0.05752 -0.02004 0.17369 -0.24120 -1.44346 0.21122 -0.15417 0.34695 -0.05901 -0.33922\n-0.18977 -0.44022 0.15242 -0.25948 0.25714 -0.31209 -0.21657 -0.20788\n\n-0.39713 -0.02977 0.34680 -0.31567 0.45988 -0.12131 -0.39969 -0.14837 0.17016 -0.11175\n-0.47498 0.01705 2.05129 0.16412 0.82972 -0.48532 -0.17453 -0.84408 0.00581 -0.09546\n0.04431 -0.16413 -0.24019 -0.78077 0.04858 0.92692 -0.23064 -1.04043 0.02637 -0.27162\n-0.04472 0.31503 0.26658 -0.22600 -0.20080 0.04010 -0.50807 -0.73385 0.31884 -0.29644\n0.31319 -0.20358 1.54882 -0.08482 -0.31248 0.04865 -0.14757 0.08707\n\n-0.42926 -0.77135 0.24122 -0.02485 0.23534 -0.85119 0.52799 -0.48372 0.36457 -0.09144\n-0.94502 0.44994 -0.70052 0.20462 -0.58198 0.27066 0.50389 -0.18702 -0.39032 0.19082\n-0.17221 -0.11998 -0.49043 -0.18386 0.85072 0.28609 -0.07504 0.25954 -1.28461 0.08414\n0.19706 0.37316 -0.06267 -0.36937 1.65646 0.28167 -0.32204 0.26596 -0.32763 -0.29476\n0.34731 -0.15329 -0.25810 0.07327 -0.11305 0.72113 -1.11588 0.18405\n\n0.27127 0.48213 0.31119 -0.05431 -0.42964 0.38326 -0.07621 -0.19294 0.22435 0.05477\n0.59987 -0.06848 0.15359 0.27211 -0.06541 0.64652 0.52997 -0.11126 0.45826 -0.05528\n0.22955 0.44715 -0.28706 0.05928 -0.32225 -0.26503 0.40616 0.32321 0.40308 0.57771\n0.01962 -0.19159 0.26542 0.47807 -0.79945 0.02905 0.48647 -0.20103 -0.39501 0.32224\n-0.26144 -0.22065 -0.15697 0.24632 0.03305 -0.09805 0.06247 -0.22033\n\n-0.33625 -0.04542 -1.50796 0.51088 -0.58131 0.17895 0.13954 0.20681 0.24844 -0.33344\n-0.40021 -0.27378 -0.61942 0.37186 -0.71388 -0.32725 0.85397 -0.46347 -0.56287 0.33987\n0.64614 0.13785 0.20013 -0.55481 -0.39708 -0.13537 -0.57676 0.38326 0.40222 0.09740\n-0.31081 0.80678 -0.63470 -0.44477 -0.78971 0.03076 0.23896 0.48930 -0.78702 -0.17794\n-0.55891 -0.26881 0.32385 -1.23674 -0.07354 -0.08480 -0.11639 -0.06543\n\n0.24157 0.08781 0.46927 0.12211 -0.15854 -0.04401 -0.14801 0.48817 0.50633 0.26526\n0.32108 -0.06731 0.41449 0.15534 0.94199 -0.03204 0.44022 -0.06367 0.31376 -0.32864\n0.28887 0.03340 -0.12936 -0.35149 0.09346 -0.26962 0.46151 0.14019 -0.22551 -0.18485\n0.04574 -0.05573 0.52190 0.42591 -1.58217 0.05432 -0.27629 0.01577 -0.13256 -0.07923\n-0.59060 -0.19584 -0.17617 -0.09548 0.06230 0.25705 0.37947 -0.17117\n\n-0.17227 -0.62160 -0.27858 -0.09580 -0.22136 -0.75574 0.36235 -0.15884 -1.33071 -0.50169\n-0.35980 -0.05014 1.38841 0.17044 -0.26269 0.34854 -1.41580 -0.03729 -0.33613 0.10885\n0.18399 -0.14427 -0.02307 0.57518 0.42038 -0.67730 -0.16035 -0.14595 -2.38132 0.09285\n-0.47606 -0.00562 0.68305 0.15934 -0.74012 -0.60433 0.19080 0.21347 -0.06400 -0.02850\n-0.26938 0.67944 0.05601 -0.62145 -0.61075 0.33302 0.18905 0.74851\n\n-0.55543 -0.61031 -0.08404 -0.08593 -0.52176 -0.37479 -0.33649 0.40363 0.59547 -0.15244\n-0.98755 1.19847 -1.55571 0.03564 -0.88845 -0.12051 -0.00245 -0.14288 -0.26567 1.01421\n0.06753 -0.27070 0.67003 -0.00822 0.50374 0.13924 -0.60678 0.14962 0.14024 -0.16417\n-0.11448 -0.20261 -0.61286 -0.33096 0.73979 0.27982 -0.17614 -0.13873 0.34366 -0.03286\n0.32075 0.42143 -0.11249 -0.16335 -0.23306 0.01820 -0.14409 0.51827\n\n0.30523 -0.31311 -0.11856 -0.32710 -0.65332 -0.10859 -0.31735 0.52680 -0.13343 -0.31527\n0.51910 -0.29738 -0.37693 0.84116 -0.61239 0.06636 0.08791 -0.28053 0.43437 -0.19738\n0.01638 0.72882 -0.47482 0.24171 -0.42200 0.23467 -0.16727 0.55716 0.18601 -0.04158\n0.17885 -0.43203 -0.55778 -0.07891 -0.09826 -0.28137 0.22438 -0.13626 -0.21106 -0.18535\n0.10588 -0.02779 0.28592 0.08777 0.19341 -0.39447 -0.30764 -0.00448\n\n-0.45918 -0.21770 -0.18219 -0.41565 -0.26083 0.02859 -0.25204 -0.03752 0.92612 -0.66142\n0.11136 0.17918 1.96070 0.20255 0.28766 0.63050 0.29251 0.29747 -0.38301 0.40733\n0.06238 -0.31645 0.03771 -0.29412 -0.08779 -0.25742 -0.12313 -1.14863 -1.02650 -0.32137\n-0.11679 -0.02223 0.01984 -0.43857 -1.24995 0.12900 -0.51925 0.16643 0.08917 -0.27717\n-0.56963 -0.18357 1.09525 -0.24254 -0.11590 0.51128 -0.43965 0.13953\n\n0.51598 -0.04634 -0.98571 -0.38263 -1.83732 -0.21285 -0.15854 -0.63191 -0.86253 0.68618\n-0.32168 -0.09979 -0.59097 0.66467 0.43841 -0.05403 0.68019 0.52832 0.55757 -0.22014\n0.21503 -0.52885 -0.02517 0.14005 -0.18400 -0.81337 -0.25570 -0.64160 0.43365 0.24505\n0.15243 -0.11208 -0.48121 -0.05509 -0.40465 0.08377 0.55772 -0.15806 -0.35818 0.00135\n-0.14616 -0.02284 -0.53223 0.69448 -0.05072 0.14410 0.48908 -0.07153\n\n-0.52332 -1.07147 -0.05898 0.09798 -0.40320 -0.46591 0.16374 0.02415 -0.19385 -0.07254\n-0.52196 0.25274 0.12059 0.38193 -0.11414 0.01191 -1.79837 0.31268 -0.04756 -0.10234\n0.50349 0.37177 -0.06699 0.14243 -0.16072 -0.02381 -0.10656 -0.80455 -1.09856 -0.32235\n-0.76448 -0.06885 0.31773 -0.18105 -0.82111 -0.20287 0.04670 0.15491 -0.98089 -0.96762\n-0.35610 0.91622 0.11740 -1.41236 -0.08642 -0.98452 0.16700 -0.39047\n\n-0.04322 -0.25891 0.00862 0.57775 0.51653 -0.13610 0.00385 -0.20066 -0.29063 -0.25871\n0.12082 -0.00752 -0.25602 0.25440 0.27182 0.27994 -1.39255 0.07689 -0.22078 -0.12005\n0.35129 -0.23963 0.08625 0.79288 0.39831 0.41460 -0.30309 -0.69176 -3.02595 -0.02494\n-0.54784 0.31631 -0.01745 -0.04612 -1.04920 -0.25333 -0.12963 0.78692 -0.00413 0.37151\n-0.18678 0.12015 0.00967 -0.73647 -0.34647 0.69574 0.15829 0.25803\n\n0.37091 0.10849 0.12488 -0.06054 0.44780 0.21857 -0.20595 0.01150 0.66182 0.21103\n0.32450 -0.17549 0.31579 0.06116 1.25292 0.16566 0.22762 -0.25493 0.05739 -0.25866\n0.01789 -0.08437 -0.64602 -0.55171 -0.00295 0.65211 -0.10577 0.19637 -0.20932 -0.77897\n0.03397 0.28376 0.40732 0.07544 -1.43901 0.05799 -0.14885 -0.01208 0.11088 -0.42780\n-0.28858 0.33017 0.36717 -0.22585 0.36299 0.08955 0.97948 0.08115\n\n0.13096 -0.38218 0.07424 0.25371 0.53224 -0.25590 -0.48722 0.43748 -0.55094 -0.17253\n0.08349 -0.11211 -0.32405 0.88049 0.34924 0.47020 -1.13525 0.19940 0.22867 -0.06816\n-0.20262 -0.17386 0.71800 0.18382 0.39162 0.69057 -0.05632 -0.57468 -0.64157 0.30419\n-1.05449 0.82464 -0.50860 0.03689 -0.37555 -0.38230 -0.05741 -0.30985 0.38736 0.21764\n0.07504 -0.35578 -0.06753 -0.96422 -0.26474 -0.93685 -0.52409 -0.26732\n\n-0.13299 0.26304 0.30633 -0.07032 -0.76808 0.19780 -0.02982 0.04682 0.44838 -0.19496\n0.67846 0.19047 -0.32216 -0.57014 -1.01284 -0.31341 0.29060 -1.58822 0.06468 -0.26856\n0.00454 -0.11562 -0.58502 -0.35844 0.26210 0.02567 0.20618 0.23037 0.45943 -0.58608\n0.02791 -0.34648 0.28954 0.03084 0.64778 -0.32478 -1.04103 0.14020 0.42418 0.05132\n-0.40079 -0.20410 -0.27201 -0.55612 0.11139 -0.71161 -0.35212 0.16866\n';FROM_SECOND='\n-0.17778 -2.11180 0.10616 -0.15108 -0.13890 -0.18158 0.12873 0.09729 -0.10127 -0.30109\n-0.09566 0.12074 0.15844 -0.12701 0.09299 -0.41720\n'
@A('gridbits.hashing')
def B():
	global np,GOLDEN,scramble,zobrist_keys;import numpy as np;GOLDEN=np.uint64(0x9e3779b97f4a7c15)
	def scramble(A):return A.astype(np.uint64)*GOLDEN
	def zobrist_keys(B):
		A=scramble(np.arange(1,B+1))
		for(C,D)in((30,0xbf58476d1ce4e5b9),(27,0x94d049bb133111eb)):A=(A^A>>np.uint64(C))*np.uint64(D)
		return A^A>>np.uint64(31)
@A('solutions.ahc063.features')
def B():
	global NamedTuple,np,windows,MOST_WRONG,WALL,ones,Bytes,Floats,unpack,TRAIL_WORTH,OFF_CENTRE_COST,SCATTER_COST,WALL_COST,FADING,LENGTH_DISCOUNT,USUAL_LENGTH,FAR,HABIT_SCALES,IS_STRAIGHT,FIRST,SECOND,NEAR_TAIL,FAR_TAIL,WAIST,CENTROID,LANDING,ORIGIN,THIRD,SPANS,Description,describe,_weigh_food,_places,_apart,_inward;from typing import NamedTuple;import numpy as np;__import__('gridbits.beam');from solutions.ahc063 import window as windows;from solutions.ahc063.layer import MOST_WRONG,WALL,ones;from solutions.ahc063.tables import Bytes,Floats,unpack;TRAIL_WORTH=.7;OFF_CENTRE_COST=1.7;SCATTER_COST=.55;WALL_COST=.33;FADING=2.;LENGTH_DISCOUNT=.5;USUAL_LENGTH=65;FAR=24;HABIT_SCALES=np.array([[16],[64],[8]],np.float32);IS_STRAIGHT=np.array([[0],[1],[0]],np.uint8)
	# The places that features measure between, as rows of one array.
	# FIRST, SECOND, THIRD: the coming meals, if each is the nearest food of its colour.
	# ORIGIN: where the way to FIRST starts: the head, the end of the trail, or LANDING if dirty.
	# LANDING: about where a prompt bite and its retrace would leave the head.
	# NEAR_TAIL, FAR_TAIL, WAIST: further up the body, where the head could arrive in time to bite.
	FIRST,SECOND,NEAR_TAIL,FAR_TAIL,WAIST,CENTROID,LANDING,ORIGIN,THIRD=range(9);SPANS=np.array([(ORIGIN,FIRST),(FIRST,SECOND),(SECOND,THIRD),(FIRST,FAR_TAIL),(FIRST,CENTROID),(LANDING,CENTROID),(WAIST,CENTROID)]).T
	class Description(NamedTuple):progress:Floats;of_states:Bytes;of_moves:Bytes;cell:Bytes;content:Bytes;allowed:Bytes;right:Bytes;dirty:Bytes
	def describe(D):
		E,A=D.tables,D.states;B,F=E.size,A.fits;Z=D.row_starts();L=windows.look(D,Z);C=np.ones_like(F);a=C*FAR;M=A.length-F;G,N=ones(M>0),ones(A.trail>0);H=F+A.trail;O=E.length-H;T,U,V,b,I=(u[:3]for u in L);c=ones(b==E.target.take(F+A.ahead));J=c*(C-G);W=ones(b>0)-J;d=D.stamp+2-V;P=(G|W)-(G&I);K=ones(V==WALL)|I&ones(d>F);K|=W&ones(M>=MOST_WRONG);e=T*B+U
		if E.gate is not None:K|=ones(e==E.gate)&ones(F<E.length-1)
		h,i,j=_weigh_food(D,O,np.maximum(O-M,C));k=F+np.float32(TRAIL_WORTH)*A.trail-h;f=_places(D,Z,G,N,j);Q=f//B;X=f-Q*B;R=Q.take(SPANS,axis=0),X.take(SPANS,axis=0);l=_apart(R[0][0]-R[0][1],R[1][0]-R[1][1]);Y=_apart(Q[:LANDING,None]-T,X[:LANDING,None]-U);Y[:NEAR_TAIL]*=C-(P|I|N);S=_inward(T,B),_inward(U,B);g=_inward(Q,B)+_inward(X,B);m,n,o,p=windows.surroundings(L);q=[S[0]+S[1],m,p,n,o,J,W,c,I,P,(F-d)*I,J*N,A.trail*(C-J),IS_STRAIGHT*C,ones(S[0]*S[1]==0),*windows.clean_runs(D,L),*(np.minimum(u,a)for u in windows.cheapest_bites(D,L)),Y[NEAR_TAIL]*P,*Y];r=E.supply.take(H),E.supply[1:].take(H);s=[C,C*B,C*E.colours,G,M,A.ahead,N,*np.minimum(np.array([A.trail,A.hunger,H,O,*r]),a),H//B,O//(B//2),*l,g[FIRST],g[LANDING],np.sqrt(abs(i)*64).astype(np.uint8),*(A.habits.T*HABIT_SCALES).astype(np.uint8)];t=C-K;return Description(k,np.array(s),np.array(q),e,V,t,J,P)
	def _weigh_food(B,H,I):A=B.tables.size;C,D,J,K=unpack(B.states.settled)/I.astype(np.float32);F=J-(C-A//2)**2-(D-A//2)**2;L=(C-(A-1)/2)**2+(D-(A-1)/2)**2;M=((OFF_CENTRE_COST+SCATTER_COST)*F+OFF_CENTRE_COST*L)/(12*A);G=H.astype(np.float32);E=(M+WALL_COST*K)*G/(1+FADING/A**2*G);E*=min(1,USUAL_LENGTH/B.tables.length)**LENGTH_DISCOUNT;return E,F,(C+.5).astype(np.uint8)*A+(D+.5).astype(np.uint8)
	def _places(E,L,dirty,H,M):
		A=E.states;C,F=A.fits,A.fits//2;N=np.array([C-2,C-4,C-np.minimum(F,np.full_like(F,10)),F]);I,O,P,Q=E.segment_cells(L,N);J=A.head*(1-dirty-H)+I*dirty+A.trail_end*H;B=E.tables;R=(C+A.trail).astype(np.intp);K=A.rows[:,:B.cells];S=np.arange(0,K.size,B.cells);D=[J]
		for T in range(3):G=B.nearness.take(D[-1],axis=0);G*=ones(K==B.target[T:].take(R)[:,None]);U=np.maximum.reduceat(G.ravel(),S);D.append(B.by_nearness.take(D[-1].astype(np.uint16)*B.cells+U))
		Y,V,W,X=D;return np.array([V,W,O,P,Q,M,I,J,X])
	def _apart(rows,A):return(abs(rows.view(np.int8))+abs(A.view(np.int8))).view(np.uint8)
	def _inward(A,size):return np.minimum(A,size-1-A)
@A('solutions.ahc063.window')
def B():
	global NamedTuple,np,WALL,food_in,ones,STEPS,DOWN_STEPS,RIGHT_STEPS,Bytes,DEPTH,TURNS,_path_ends,_ENDS,_OFFSETS,_FORWARD,_RIGHT,_DISTANCE,_PATH_ENDS,_BESIDE,_NEAR,_WITHIN,Window,look,clean_runs,surroundings,cheapest_bites,_total;from typing import NamedTuple;import numpy as np;__import__('gridbits.beam');from solutions.ahc063.layer import WALL,food_in,ones;from solutions.ahc063.problem import STEPS;from solutions.ahc063.tables import DOWN_STEPS,RIGHT_STEPS,Bytes;DEPTH=4;TURNS=np.array([[3],[0],[1]],np.uint8)
	def _path_ends():
		A,C=[(0,0,0)],[]
		for H in range(DEPTH):A=[(D-STEPS[B][0],E+STEPS[B][1],B)for(D,E,F)in A for B in((F+G)%4 for G in TURNS.ravel().tolist())];C.append([B[:2]for B in A])
		return C
	_ENDS=_path_ends();_OFFSETS=list(dict.fromkeys(B for A in _ENDS for B in A));_FORWARD,_RIGHT=np.array(_OFFSETS).T.astype(np.uint8)[:,:,None];_DISTANCE=np.abs(_OFFSETS).sum(axis=1).astype(np.uint8)[:,None];_PATH_ENDS=[np.array([_OFFSETS.index(B)for B in A])for A in _ENDS];_BESIDE=_PATH_ENDS[1].reshape(3,-1);_NEAR=np.array([sorted({*_BESIDE[A],*_PATH_ENDS[2].reshape(3,-1)[A]})for A in range(3)]);_WITHIN=np.array([sorted({*_NEAR[A],*_PATH_ENDS[3].reshape(3,-1)[A]})for A in range(3)])
	class Window(NamedTuple):row:Bytes;column:Bytes;content:Bytes;food:Bytes;blocked:Bytes
	def look(D,K):A,C=D.states,D.tables.size;H,I=DOWN_STEPS.take(A.heading),RIGHT_STEPS.take(A.heading);J=A.head//C;E=_FORWARD*H+_RIGHT*I+J;F=_FORWARD*I-_RIGHT*H+(A.head-J*C);G=(E*C+F).astype(np.intp);G+=K;B=A.rows.take(G,mode='clip');B|=ones(np.maximum(E,F)>=C)*WALL;L=ones(B>=_DISTANCE+(D.stamp+2-A.length));return Window(E,F,B,food_in(B),L)
	def clean_runs(G,D):
		H=G.states;M=(H.fits+H.ahead).astype(np.intp);I=ones(D.food>0);B=(1-(I|D.blocked))*255
		for J in range(DEPTH):B|=ones(D.food==G.tables.target[J:].take(M))*(2<<J)
		K=I+1;L=[];A=K[:3]&B[:3]
		for C in _PATH_ENDS[1:]:E=K.take(C,axis=0).reshape(len(A),3,-1);E*=A[:,None];A=E.reshape(len(C),-1);A&=B.take(C,axis=0);F=A.reshape(3,len(C)//3,-1);L.append(F.max(axis=1))
		return[*L,_total(ones(F>0)),_total(F//2)]
	def surroundings(A):B=ones(A.food>0);return[_total(C.take(D,axis=0))for C in(A.blocked,B)for D in(_BESIDE,_WITHIN)]
	def cheapest_bites(B,D):C=B.states.fits-1;A=B.stamp-D.content;A*=ones(A<=C-_DISTANCE);return[C-A.take(E,axis=0).max(axis=1)for E in(_BESIDE,_WITHIN)]
	def _total(A):B=np.add.reduce(A,axis=1,dtype=np.uint8);return B
import os as C,sys as D
from gridbits.clock import Deadline as E
from solutions.ahc063.problem import read_problem as F,write_answer as G
H=1.87
def I():A=E.from_process_start(H);C.environ['OPENBLAS_NUM_THREADS']='1';from gridbits.heap import keep_heap as B;from solutions.ahc063.solver import solve;B();G(solve(F(D.stdin.read()),A));C._exit(0)
if __name__=='__main__':I()
