# onesrc tron eabc193193
def define_module(name,is_package=False,bodies={},run=exec):
	import sys;from importlib.machinery import ModuleSpec
	class Importer:
		def find_spec(name,*rest):
			if name in bodies:return ModuleSpec(name,Importer,is_package=bodies[name][1])
		def create_module(spec):pass
		def exec_module(module):body=bodies[module.__name__][0];module.__doc__=body.__doc__;run(body.__code__,module.__dict__)
	if not bodies:sys.meta_path.insert(0,Importer)
	return lambda body:bodies.update({name:(body,is_package)})
@define_module('gridbits',True)
def module_body():pass
@define_module('gridbits.clock')
def module_body():
	global os,time,LONGEST_CREDIBLE_WAIT,START_TIME_FIELD,process_age,Budget,Deadline;import os,time;LONGEST_CREDIBLE_WAIT=1.;START_TIME_FIELD=19
	def process_age():
		cpu=time.process_time()
		try:
			with open('/proc/self/stat','rb')as stat:ticks=int(stat.read().rpartition(b')')[2].split()[START_TIME_FIELD])
			age=time.clock_gettime(time.CLOCK_BOOTTIME)-ticks/os.sysconf('SC_CLK_TCK')
		except(OSError,AttributeError,ValueError,IndexError):return cpu
		return age if cpu<=age<=cpu+LONGEST_CREDIBLE_WAIT else cpu
	class Budget:
		def used(self):raise NotImplementedError
		def spend(self,work=1):raise NotImplementedError
		def left(self):return self.limit-self.used()
		def expired(self):return self.used()>=self.limit
	class Deadline(Budget):
		def __init__(self,seconds,clock=time.perf_counter):self.limit=seconds;self._clock=clock;self._start=clock()
		@classmethod
		def from_process_start(cls,seconds):deadline=cls(seconds);deadline._start-=process_age();return deadline
		def used(self):return self._clock()-self._start
		def spend(self,work=1):return self._clock()-self._start>=self.limit
@define_module('solutions',True)
def module_body():pass
@define_module('solutions.tron',True)
def module_body():pass
@define_module('solutions.tron.board')
def module_body():
	global NamedTuple,Bits,WIDTH,HEIGHT,STRIDE,BOARD,EVEN,MOVES,cell,around,possible_moves,legal_moves,Position;from typing import NamedTuple;Bits=int;WIDTH=30;HEIGHT=20;STRIDE=WIDTH+1;BOARD=sum((1<<WIDTH)-1<<STRIDE*y for y in range(HEIGHT));EVEN=BOARD&int('01'*(STRIDE*HEIGHT//2),2);MOVES='UP','DOWN','LEFT','RIGHT'
	def cell(x,y):return 1<<STRIDE*y+x
	def around(cells):return cells>>STRIDE|cells<<STRIDE|cells>>1|cells<<1
	def possible_moves(head):return head>>STRIDE,head<<STRIDE,head>>1,head<<1
	def legal_moves(head,free):return[move for move in possible_moves(head)if move&free]
	class Position(NamedTuple):
		free:Bits;heads:tuple[Bits,...];trails:tuple[Bits,...];mover:int
		def living(self):seats=len(self.heads);order=[(self.mover+ahead)%seats for ahead in range(seats)];return[seat for seat in order if self.heads[seat]]
		def legal_moves(self):return legal_moves(self.heads[self.mover],self.free)
		def play(self,move):heads,trails=list(self.heads),list(self.trails);trail=trails[self.mover];heads[self.mover]=move;trails[self.mover]=move and trail|move;free=self.free^move if move else self.free|trail;return Position(free,tuple(heads),tuple(trails),self.living()[1])
@define_module('solutions.tron.styles')
def module_body():
	global NamedTuple,rival_distances,territories,FULL_TURN,QUIET_TURN,CLOSE,CRAMPED,DUEL_WIDTH,DUEL_SPACE,DUEL_MEMORY,MELEE_WIDTH,MELEE_SPACE,MELEE_MEMORY,SEALED_SPACE,QUIET_WIDTH,QUIET_MEMORY,QUIET_SPACE,Style,choose_style;from typing import NamedTuple;__import__('solutions.tron.board');from solutions.tron.space import rival_distances,territories;FULL_TURN=.075;QUIET_TURN=.02;CLOSE=13;CRAMPED=28;DUEL_WIDTH=300;DUEL_SPACE=.006;DUEL_MEMORY=.3;MELEE_WIDTH=120;MELEE_SPACE=.02;MELEE_MEMORY=.5;SEALED_SPACE=.05;QUIET_WIDTH=32;QUIET_MEMORY=.3;QUIET_SPACE=.15
	class Style(NamedTuple):seconds:float;width:int;space:float;memory:float;bystanders:list[int]
	def choose_style(position):
		_,*rivals=seats=position.living()
		if len(rivals)==1:return Style(FULL_TURN,DUEL_WIDTH,DUEL_SPACE,DUEL_MEMORY,[])
		_,*lands=territories([position.heads[seat]for seat in seats],position.free);distances=rival_distances(position);near=[seat for(rank,seat)in enumerate(distances)if not rank or distances[seat]<=CLOSE];bystanders=[seat for(seat,land)in zip(rivals,lands,strict=True)if seat not in near and land.bit_count()>CRAMPED]
		if bystanders==rivals:return Style(QUIET_TURN,QUIET_WIDTH,QUIET_SPACE,QUIET_MEMORY,bystanders)
		space=MELEE_SPACE if near else SEALED_SPACE;return Style(FULL_TURN,MELEE_WIDTH,space,MELEE_MEMORY,bystanders)
@define_module('solutions.tron.space')
def module_body():
	global EVEN,STRIDE,around,EDGE_WEIGHT,reach,sealed,rival_distances,territories,duel_territories,worth,checkerboard_bound,_colours,usable;from solutions.tron.board import EVEN,STRIDE,around;EDGE_WEIGHT=7
	def reach(head,free):
		front=head;rest=free=free&~head
		while front:front=(front<<1|front>>1|front<<STRIDE|front>>STRIDE)&rest;rest^=front
		return free^rest
	def sealed(head,rivals,free):return not around(rivals)&reach(head,free)
	def rival_distances(position):
		distances={};rivals=position.living()[1:];front,rest,steps=position.heads[position.mover],position.free,0
		while front and len(distances)<len(rivals):
			front=around(front);steps+=1
			for seat in rivals:
				if front&position.heads[seat]:distances.setdefault(seat,steps)
			front&=rest;rest^=front
		return distances
	def territories(heads,free):
		owned=[0]*len(heads);fronts=list(heads)
		while any(fronts):
			for(player,front)in enumerate(fronts):
				if front:front=(front<<1|front>>1|front<<STRIDE|front>>STRIDE)&free;free^=front;owned[player]|=front;fronts[player]=front
		return owned
	def duel_territories(first,second,free):
		early=0
		if bool(first&EVEN)==bool(second&EVEN):first=early=around(first)&free;free^=early
		colour=~EVEN if second&EVEN else EVEN;front,rest,odd=first|second,free,0
		while front:front=(front<<1|front>>1|front<<STRIDE|front>>STRIDE)&rest;rest^=front;odd|=front;front=(front<<1|front>>1|front<<STRIDE|front>>STRIDE)&rest;rest^=front
		reached=free^rest;mine=reached&(odd^colour);return mine|early,reached^mine
	def worth(territory):edges=(territory&territory>>1).bit_count()+(territory&territory>>STRIDE).bit_count();return territory.bit_count()+EDGE_WEIGHT*edges
	def checkerboard_bound(head,region):same,other=_colours(head,region);return min(2*other,2*same+1)
	def _colours(head,region):same=(region&(EVEN if head&EVEN else~EVEN)).bit_count();return same,region.bit_count()-same
	def usable(head,free):
		depths={};beyond={}
		def explore(here,depth):
			depths[here]=lowest=depth;pending=here
			for step in(here>>STRIDE,here<<STRIDE,here>>1,here<<1):
				if step in depths:lowest=min(lowest,depths[step])
				elif step&free:
					touched,cells=explore(step,depth+1)
					if touched<depth:lowest=min(lowest,touched);pending|=cells
					else:beyond[here]=max(beyond.get(here,(0,0)),best_chain(here,cells))
			return lowest,pending
		def best_chain(entrance,room):
			same,other=_colours(entrance,room);best=checkerboard_bound(entrance,room),room
			for door in[door for door in beyond if door&room]:
				moves,rooms=beyond.pop(door)
				if bool(door&EVEN)==bool(entrance&EVEN):moves+=2*min(same,other)
				else:moves+=2*min(same,other-1)+1
				best=max(best,(moves,room|rooms))
			return best
		explore(head,0);return beyond.get(head,(0,0))
@define_module('solutions.tron.arrays',True)
def module_body():pass
@define_module('solutions.tron.arrays.engine')
def module_body():
	global keep_heap,Beam,Networks,decode,DUEL,MELEE,NETWORKS,search;__import__('gridbits.clock');from gridbits.heap import keep_heap;from solutions.tron.arrays.beam import Beam;from solutions.tron.arrays.network import Networks,decode;from solutions.tron.arrays.weights import DUEL,MELEE;__import__('solutions.tron.board');__import__('solutions.tron.styles');keep_heap();NETWORKS=Networks(decode(DUEL),decode(MELEE))
	def search(position,style,budget):beam=Beam(NETWORKS,position,style);move=beam.best_move(budget);return move
@define_module('gridbits.heap')
def module_body():
	global np,keep_heap;import numpy as np
	def keep_heap():np.empty(30<<20,np.uint8)
@define_module('solutions.tron.arrays.beam')
def module_body():
	global count,np,Lines,DECIDED,evaluate,SEATS,TURN,legal_moves,movers,pack,play,possible_moves,SUREST,SPITE,BYSTANDER_SPACE,EASY_DUEL,EASY_SHARE,ROUNDS_UNJUDGED,DEEPEST,SLOWDOWN,Beam;from itertools import count;import numpy as np;__import__('gridbits.clock');from solutions.tron.arrays.lines import Lines;from solutions.tron.arrays.network import DECIDED,evaluate;from solutions.tron.arrays.positions import SEATS,TURN,legal_moves,movers,pack,play;from solutions.tron.board import possible_moves;__import__('solutions.tron.styles');SUREST=3.5;SPITE=.5;BYSTANDER_SPACE=.08;EASY_DUEL=4.;EASY_SHARE=.25;ROUNDS_UNJUDGED=3;DEEPEST=120;SLOWDOWN=1.2
	class Beam:
		def __init__(self,networks,position,style):self._networks,self._position,self._style=networks,position,style;self._order=position.living();self._lines=Lines(pack([position]));self._guesses=dict.fromkeys(style.bystanders,0);self.leaves=0;self.depth=0;self.value=.0
		def best_move(self,budget):
			lines,order,me=self._lines,self._order,self._position.mover;mark=budget.used()
			for self.depth in count(1):
				seat=order[(self.depth-1)%len(order)]
				if seat in self._guesses:lines.follow(seat,self._guesses[seat]);continue
				lines.branch(seat);guessing=seat==me and bool(self._guesses);early=not self.leaves and self.depth<ROUNDS_UNJUDGED*len(order)
				if early and not guessing and len(lines.ends)<=self._style.width:continue
				budget.spend(len(lines.ends));self._judge(guessing);self._prune();step,mark=budget.used()-mark,budget.used()
				if self._settled(budget)or budget.left()<SLOWDOWN*step:break
			return possible_moves(self._position.heads[me])[int(lines.openings[lines.main])]
		def _settled(self,budget):lines=self._lines;easy=len(self._order)==2 and abs(self.value)>EASY_DUEL;return bool(lines.openings[0]==lines.openings[-1]or(abs(lines.values[:,self._position.mover])>=DECIDED).all()or easy and budget.used()>EASY_SHARE*budget.limit or self.depth>=DEEPEST)
		def _trial_moves(self):end=self._lines.ends[self._lines.main];turn=int(end[TURN]);seats=[seat for seat in self._guesses if turn&SEATS<<seat];starts=np.tile(end,(len(seats),1));starts[:,TURN]=[turn&~3|seat for seat in seats];cells,legal=legal_moves(starts);trials=starts.take(legal.nonzero()[1],0);who=movers(trials);play(trials,cells[legal]);return trials,who,cells[legal]
		def _judge(self,guessing):
			lines,style=self._lines,self._style;size=len(lines.ends)
			if guessing:trials,who,cells=self._trial_moves();odds,space=evaluate(self._networks,np.concatenate((lines.ends,trials)));appeal=(odds[size:]+BYSTANDER_SPACE*space[size:])[np.arange(len(who)),who];rising=appeal.argsort();self._guesses.update(zip(who[rising].tolist(),cells[rising].tolist(),strict=True));odds,space=odds[:size],space[:size]
			else:odds,space=evaluate(self._networks,lines.ends)
			if len(self._order)==2:values=odds+style.space*(2*space-space.sum(1,keepdims=True))
			else:values=SUREST*np.tanh(odds/SUREST)+style.space*space
			past=lines.values
			if self.leaves:values+=style.memory*(past-values)
			fates=np.where(abs(past)>=DECIDED,past+np.sign(odds),odds);lines.values=np.where(abs(odds)>=DECIDED,fates,values);self.leaves+=size
		def _prune(self):lines,me=self._lines,self._position.mover;ours=lines.values[:,me];worth=lines.values.T.copy();worth-=SPITE*(ours+worth);worth[me]=ours;lines.prune(worth,self._style.width);self.value=float(lines.values[lines.main,me])
@define_module('solutions.tron.arrays.network')
def module_body():
	global a2b_base64,NamedTuple,np,describe,rivals,LIVING,SEATS,TURN,Floats,movers,DECIDED,BOARDS_PER_PASS,Network,Networks,Activations,decode,_relu,forward,logits,log_odds,evaluate;from binascii import a2b_base64;from typing import NamedTuple;import numpy as np;from solutions.tron.arrays.features import describe,rivals;from solutions.tron.arrays.positions import LIVING,SEATS,TURN,Floats,movers;DECIDED=1e2;BOARDS_PER_PASS=1800
	class Network(NamedTuple):embed:Floats;embed_bias:Floats;mine:Floats;theirs:Floats;link:Floats;link_bias:Floats;keep:Floats;hear:Floats;hear_bias:Floats;out:Floats
	class Networks(NamedTuple):duel:Network;melee:Network
	class Activations(NamedTuple):selves:Floats;links:Floats;messages:Floats;summaries:Floats;logits:Floats
	def decode(matrices):
		decoded=[]
		for(rows,scale,text)in matrices:roots=np.frombuffer(a2b_base64(text),np.int8).astype(np.float32);decoded.append((roots*abs(roots)*np.float32(scale)).reshape(rows,-1))
		return Network(*decoded)
	def _relu(sums,bias):sums+=bias;return np.maximum(sums,0,out=sums)
	def forward(network,solo,pairs):_,players,positions=solo.shape;units=len(network.link);selves=_relu(network.embed@solo.reshape(len(solo),-1),network.embed_bias);links=network.link@pairs.reshape(len(pairs),-1);theirs=(network.theirs@selves).reshape(units,players,positions);links+=theirs.take(rivals(players),1).reshape(units,-1);mine=network.mine@selves+network.link_bias;links=_relu(links.reshape(units,players-1,-1),mine[:,None]);messages=links.sum(1);summaries=_relu(network.keep@selves+network.hear@messages,network.hear_bias);logits=(network.out@summaries).reshape(players,positions);return Activations(selves,links,messages,summaries,logits)
	def logits(networks,features):network=networks.duel if len(features.seats)==2 else networks.melee;return forward(network,features.solo,features.pairs).logits
	def log_odds(strengths):others=strengths[rivals(len(strengths))];best=others.max(0);odds=strengths-best-np.log(np.exp(others-best).sum(0));return odds
	def evaluate(networks,batch):
		odds,space=verdicts=np.zeros((2,len(batch),SEATS),np.float32);odds-=DECIDED;living=LIVING.take(batch[:,TURN])
		for players in np.flatnonzero(np.bincount(living)).tolist():
			group=np.flatnonzero(living==players)
			if players==1:odds[group,movers(batch[group])]=DECIDED;continue
			for part in np.array_split(group,-(-len(group)*players//BOARDS_PER_PASS)):features=describe(batch.take(part,0),players);odds[part,features.seats]=log_odds(logits(networks,features));space[part,features.seats]=features.space
		return verdicts
@define_module('solutions.tron.arrays.weights')
def module_body():global DUEL,MELEE;DUEL=(40,.0001943,'Ifji4g0YCCTzD+7w7eXaGhrw8Rj53ecL/Nvr8Qzr6A8yCugUJRXyERAS3e8tHuTv4PHp5e7wEeboMwwS8/USEukj5w30DQzs7hIe5vjo4tbmHcnGKR3M5drx8+oX+yf0Bu0MDOjnCyocGAXi5/0L9P3hMAco3BHtMeoR6en8Agfh6hT/9wUFEA8R7xUgBvQL2vIbHQzX3PkRHhUVzBgUysf3EfwuGC0D+wIMCwzK3B0SBv786u3p8/QmNiEY3sHX3iHz3vIJChvt3wXwCu/39/MQDOXw5RAbHQrmGPUv6BvVGvIV5xvw2PHw7xTu3dfw6vUWIhQMCPUf+QzkBBQb8PUNGw793xvhDwnx6gn2FLTuDwz9CPr48xH0EiPuB/YR5t/X5vTyGu8M1c3V4e7v6jDwEvIPDigLCQ0vN+Py4tgjD/Ea8fj4+vL09fMQ8vUIC+8KDfX1BvP6CPH4+PYHCwUAAAAAAAAAEAjyHfkZ3dH2DAgSHhfuKvLt8ucL4Zwe6RkOEPHw6uAhERAQ3ury5AXiChIU3MXMEf3c8isK/vor6SIM+wjev+sGIxIkCwYPHBTx5/TwG+sXGhojDf8k1ucRGOPgHtUP8/bm5ugY5Qwi8OsZFRcZFQfXHyrmGhQd2OkaDuwF8uXhzSkVCQz36vnr8egkBwzo9gTs9fApGRgM5RDw7Ozh8Rb7FfAlyikW/hEQGgcPA+je5g7k5fYK5gEbHxoj6u3h9OnyDxsL8+AMLdkUDuQMCOYV+hQu8gn26hEYDe7K5hgrExb03Rwh5yX38/fyJOwRDhEQEvYKFQsWBhHj8P368g7y9PMJ9QcGBfT2DPP1+Qj2+/H6+O8MC/MAAAAAAAAAHQ/n6Achzt7ZDhkm5hb8JOvy7Qrk5xni3gvr5hgfFeruExIOGhL36u4TJ/U06xLhHfDoIxH6Dwnj29zqCBDw9BrqCunfAvXiE/Hk4gwhDtfi7wQdtxDtMPLvFR7xGNoQGPEXFuvgERjmEg4i4Or26/MQLhrf4wnlEvAc9xoJDy3yI83wEvIWHufwEBLl8RTo+wj18fPx9QcE+PX4+fj09wnv+PD+8+/5DPsK+u/6+vv8+voA5A8dAvkRE+7c3gjjKOHx8A8O8tkiyOMMEPEHEPjz5fIWEe8Q9evi3PIQGjv2CewaEwzvJOkMEhvmEdsIEs/tEhIPJe4Q4Nku8REVHvDp4fDpF+PMGBvf6y0LINvnKOPr7gYLFd8R2RkdEekKCxEN3g8J0S0XGB3xAiAJ+xoOFO/t/ub08RTt6w7C9ffv6vkXGh4hBO8T+ewWIfH69/0cxAb0+O7ZIxwQCefz7ukRGe7M+vsF5O8EGez6FR3Z2w73JtwV4h0O8eblIbkFDCHq6/QV4v0WEBkVHPXgGP8U3BTi9AgbDgz2Gu72DugZHyPzDhTu3w4Y6dEyEPQT8/PyFwUm2e0V9Bwk8+QjGg/x9N3kK9TsJNkT9Qrv+PfqExIZJh4O8wT05OYZK76uCPkj5Bf6/Q3mBxP79wX69gcRFukaCwsV4/YR6uwVJ90PE97gDikp8PL1EuPwp+0N7xPx+eoH8gYY8OcD4vQNJvASHg7m6hLf7iQa3SMQ8xTp7u4dC+nwDxoWG/rO7OvxDw8RDP3w8sTjE+XiGPrX5iAGChwR5YESFwrt8esHDfExC/jt7BQJIAT22xPxGxoLDi8X+PIHCNXkJw8S5+0TC+vvIRbyFR3iFQ8NGw7369wbExkW+QobGiL0/Bv6H97sCOT36Rf2/d++EAwg8hMUGvjg5hnu6xTcL9vj8RIC6wgJFy7n8fMYExoSHBf8Eu4HEerl7Awk6RHV5fgbGvHlNf0ICxfn4SAWGfURGhke9OYGBQbrCwXs6gzRHiUF9xYeCxIg9Pb36xzi7uPl6xgOFfAdE+k4CA/s'),(40,2.656e-05,'p8FpM3/Cn20wHO9esi7XM0QTvNO4KR1kukUsQUWw3OhEREvgO027xw=='),(32,5.482e-05,'qdjtR8Uvy+rQEDhFM9TB1R8EqEWJTfXMtNO/UzO83jPIKkUp3tEwRTYjBeaz5CctKRPPyjAZMVKv9efCJtP33ubtyyL0OCe5HRQlRdu/yBEW3ua4KSsix+4TyBS37/rz7vrdxg4kEhE35u3O2gXJ7T7d2fPcHxLWxPcV5mQ31x5D5uBFLk0gKRoL1eu8NPLs0DY1IjXj2BfGwFG+3tPjF9DG++HJzs00GuRD2cgZ3SLfBea75RQOGdgmEczYzRrfOsbQC8HkDNYc2Uk7M5mtxr3o0ewuLSoi1PokUtHLCr7JT8oare7OKNkuKeAm0cdC5SXqvjA2zmU5773SMuDVQhD04+7m9eu8S0niOuLVyifxJ9X5PcwLFvcbJSeEvsNN3unxTtjFWefbEE0TJSbzOTjIGkPMzDDAXFxGu189yrkuJuoXlc8L0U8WxRzb3O7BzQ8o4dwf9eM4LR+x1zIRJP3SxhgpSdm4PMEvHKS+Qb2EDSrIBbrJpqEIFyBESfW9Pc0oEtbrCurFOsYzuUc+5+lGCNCF59XVYeImFcbXRzfeCtPUGNcO9Cs+IqPI40nuO8iEQBRGzqgu0cZHlj43pxjlrbYboElCxwGqGaDYC0Bnw0w2rzrI073Tjc4yDd7wQ0Ib8TGotismGDDp29DeL+LvxuYkNglU1TXA5iHi/ikryTnFwyod3dXMxsYoHOM3wRQoGukaFd5BDt8Mw9z2Iz3bMiQ83Rfw0dZIODbXmi/ZF63nuVIctsry3j7TO/jgKxM/LMFDCpvdFCfm9sS1yS8mPL82J9ws39USQzhAy1/aDjNBHjNIJs0Q1yap4gxJ00NHJzDPqslVLjcb9y/JFEq47U3qPzPhSu/VwvbnOiLN9zQuFNUI5EIn3j66PfMk2DVF1q45LEW3NTKuHwnP0z8PCOK5JjGxSf0+Fwzw9Ajk5MBKwvQTOU81Iz1HH9M4NSTa3tU0GLcy7ihE1jTOJ04EOttGyvXv5+Dn0j7L2k7lxC07JTIZP8PGyjWxtkM5uBUhtRTXQeAWAeEatSb5x+AxGufOHObLLiEoy9K+6BkpKeLkRSvV4Qvy+kwv5SvHOQcpJrM8Cb/qLNEwMzPBRuM0GwYq70EyIFERqiyt3zqy5+lL2RvnvR71LdYhKP01yde9yhU62kG3GqE1JD03qukjCgXe/MkxFBPn4SEl2Q8tDeDiMNAIKtosHyUvvdYqMusfyj0K1hrNu9XJ1eW308cY0bvBJ97SJwhDrbk8EDjU2N0fLbLvtS9G0Obw79gp/PTx7+zw8fUTDvjx7vLu8vQGBOvy9Az98vLu9vfy8e4L7g7w7/X48BI0q7C1PNo3oAPSGictMjM6BzIIJMUVuR/vxsm15sEcsziuNsK47zYy4BzeUrTC3m71JdfsGh3aLvnZ2+vWDzM68fAb487xDRrOIysdRNDZQznwJuQp87fWFDzLMkLBO0vzyTffNAM31jIsLOMaCFAm4kjSNcDBQjrWKOsYRTiiERcdtTNC1NvF+bsWvLwE2+0/yCjGOAc7vMw1yqcp107v5TfH5bLiTE0Nwcy0zhLZv/OZ2Lsg/jGt+soWry4PQ80dWzM5O92X4NVSCsvoKC8NCNdKOTowIOAKtxW4F+8tHh48NNjW0MvL0i7yGL23GuIy2etNuh8Yf+vd2+XROsL27jRB8ckLI6/d3MEsJRct0Lzp1NFKMVI='),(32,7.765e-05,'0SPdE6cwC8ceCBvlNNreKOwG1+nX3Pcr4/XW+EE94iYi4eDmMsQOJtguuA6SP7Tev/DBIvRGDy9KBvAvueEKGeU0J8zY1tHdKuTMN1TAz9Q1O9gk+N/VJM/4wNzp7xnbv/jsKx0U9is16BnexxX1NNMZxBwqDPnM3dQu08f24hYRE8EmzxQMFtn01MUWIvhAgd8Z3h3eHScjH8gIIQwnzNUv5QfY1iq31gj0zAUt2+kcBd0WxBAPDy3nKykQ6cMrFOkfHfTR3TUP7crfHEk5L1AKP9gM9MwmRPrS3CfbByG/x8qwQOAbwS+xS9Sx5yQ8z+YyJipCIca8FtAk4Bk6+UMIyfPTKgi74fPeQfIR1SnLGhrl3NYYNzsvu+itHBvuTQ8GLt0b9+0h+8kCNdUN0twoFO3f8tS3ISfT7+Mk5Mkh2bgZniTpMA8KKjwZ/SgcNgjbGBfFBujSKSSsFN0Z5Oo6HSLO2iU6vSgt6guktwtRCtHnzSxIGz/xPA4PNgrU5DAiJNjUxsPj8ELlTkC/6d71zsrw0RHNpBEMGxclyfop9B/K4wn1LuXl7Cou9hbBBys/4hQr5Aot3bgo4SjqyhUFKCXeySDav/PkLQ0WDuPJwSbf0ijq1OLruR86JdTKt+TCEgzDwSIi7RweJ/7I6hH839MYug68Fe/rMyQiLA26Li7qKCHe3xwO3sE2CM89MPDivPBI4xpFBsbG5fD7G88mOiYo6OVBzCMcIdLVuTgpNuE7OvHLEioVz9wsyA4z2g/PJsIl9uk5HfLl1RtC1yYW2jkQy9nzDBLD9FA8C8EtEe8D49nbCsv9v8vnMgnQyvM4HBLGIeHP5PTgxj0Z1NU6MfMrHdbPuwrbOSkOGBA29gcYyej35iw1EykY9tYsINcoJwoixTBC9D3TMiDhuMbx0/Mp0woPwwUl7jLh9Tc1yvg84y4w+d8vHeW2LBsjEu+0HLpG6qEjGdHb6MXYNSL1vCPKKggcPc4i9i3P9cfaLcfru9ILz9j0NObXKCzIwvkpJBW/H+HK+yU15T72IccZy0Pm2zhc5zYx3jgc2Jw4Hs6pReIlFTEQOc0JNM7CFu84wyq1Ceg3yL0rGTYiHM0jKBfO2SYhGcYz7LjPGjfXDyG/IjPR0yXz7+rdOfnK1DEWMRfh6dE3JEXSzAwLUhsdxO8ZxxfI0QsVze8m5O8T9sYZ4tD1z+LsHzHb1OcS8cc7FN7SxCQuId4HHjkURB0QKCTwMSvuw/7p5dfb/iDUPNnlJjrPRDIj8swfJRnP9+oMA+/w8woD8wkF/PLt9/bz8/jw9PoK+fT69wXv8fLv7Qj4CvP29uvY9RmM4Em0OPwbzx/YMim3CDHI0b/zIDr3wrMWSSLX6cHU7rDXLtIi2jQiwi4uPczy2lH53vfl3fbP1eXq98pJLTMNuQwJQ8vdqD/o5t8R4t0Xxb+94DLM98rNzRbX7yX80BXRJPY0JTAyIMj4Fi8Q9vQR8tvux9QnzSMg58XGwgYVGt/pKufS++fqtbz7NEfc3sTA3SDSuyGwFEoVG9XzKynwSBgcBskTQCw7ISHZJvTVCd4+/MxFG/MzMwj22iQhR8ssOtwOOcrk2y/GNOc3Dt7WvN8JwCD46zI9OgjYwxNFrNTPxbcdINHdLUDZ0istSzM1Hx3WGxosZkDT4sKuCB7QMc8H2A8WtB3gLM/g3N4zz8ETPig='),(32,6.863e-05,'BPLd9bYGFhUTIuRAL+Mj+hS8rLH1DvHw5bS+zu7q+BMTs7DP4uDs6vbqFe7g3xDZGUY5ItQeJOUeyNfaJC8dFeIM8Rwvf+/27SIbBuUf4BHiLB8oQh/i7BUdJQ8+2+nq6b21I98tFx7fzcDX5e8bFxrb1zjsCAwc5SkmBdAL+Rog08fyyyYMC+s5KeH2JN/u8e4j7T4R8OgO68XaE+njHxDcyh7C6fPq8NXhFCrf6PHfsqfY3OYUBCPKz8HnGCD46xgZ8+cE9/sH6SQrGtnc593HvbvUFeoY5UBL2dfcFibS6DEmR+Uk9t9BJr7uGfLpIevfMCENGBvnMCvN1N/w6A=='),(32,1.661e-05,'PmaLeaDdf8T52jHI3MZhQU1UMqw2IaqxHTi1T0hQebk='),(32,7.39e-05,'5ecu3+fa6jkpFM4hKSQuKxL7uyDW8fkTNtspN9fNG/jNziPZzfPsKrkl3CLpODnDyfEt6t/rLzApBtruIS8E58rGNNnQvRK08eO8K+TUMscJ8u/58ujz/PUV8gT/8+7u9/UK+PTy9/T2CvP7+vIEDPAH8vv48gTvFyhMK88l1xI/ExorNLLODOH0LfY66Qmz2D0B3gb6JNDjHFjGPCfL2e0R0QSn5966KxQsSfHt1RE3DOk25ewHIL3YLMffFiHRNc4v0S3WtiLv9RbuCPTsEvjs/ATwBPX1A/r48Q8DBPIHBPLu+e3y8fXw9+7t9QPxKTjB4eMnMNIx7M40zdw7Fg8N+M4vGAs02SYh7BrTyMZM6fPMNtIu6A3k8h7H5+rJ7Pfr7gT3Kg319NAEFj7vCygxKRTp2yoZLef26evLH+YU0jbu2TvU28vry8rrISEiLwy1Ms/dDvlUGC1CKMbe8Ncs0hzXNsY3KQfyG9g29s3K5rvv0g3v6xz0Hw0cLQjJ2jnzMtsrFB8eIPj5HNTTTDAnyiG64BTlMevl8MfgyyEICvgwN8wICC/g2A3b4tkmqQrD2+XfQBLWCCIjMSo5y/kRFx7sAikQEPip2DUj+RjnzNPNL9HZ4dT2SM/l7yHKBSMqG7LN8wPrEDPG+KcIM9cLtA+5MAzcoN0uz9/zwd81M1HCoA/V+NIoRc095M4tHfLQWMHf6ufz/RsUCOzwQRA05Ao/zEu9NeEfxSYrAzgq3BfYMNoa3eIPzxIZC+XD2QftIiro/d0YIULPGe7iH/8pr97cDycR7TzDNLQ73azn8+Eg49c+8rgHGQpEE/M4ycbqEyPgrSWtwSrXzDjb7QUsL89C3iJEJg41QjIjHSfZ+R8ds+vuLSY51O/b3B7m5iDQNMAP5eDd7josHzXmGewMCxQw4u413/XxLv/NDtw86ebX0uAvx+Hu4xMnI+Pj2CE+ubrn/LANF/wrH+jTwSj47dkQ5ffCK9ne3s0oO+3cMC481MnfJxrHz0HRSLyi0O8UHfTL9Dv5+colxjzwwy3Hzy/QHMfIsj7WyOXeLyu/ItHZuvXJ+s3r2TDL2jDDMvXsKM3FFJ84Vebp2LcnLdgh1Sw2PTDoINXe2qLF4CY268gk3skbLgrz0Skp9frV2cwuvtpAP7IbxSXgQ+o1LgULJhYpzBbYp+siyhUDJ78Z/ckmFB4IjTeiNC3CySCkts3zNTil1iULLjES3DIbMLsOHR4lFeMcJO/PLrzK+fHDLBNBJjU1QTXWFw/cHNkh2CfxJLI2wFwu6/fz59ENOhz4PSnv8Pfw9C4d7tUU5sZDwkEgJhXMH9QxniHE8OhHKBMmJDrzyyHL8RvdxNEFLSGiOh8JGi+Bxzaz2uXX9ycW4iqX5cUaGTkVxijeL9niLgklz9EO9dbhw/It0jjAPa8EGcewFvFDvMsn3Toj6B3YGDrn6A4hPOYFJN0gHe/fxdPiLMwvK/cY3ech0+Aq1hYj4jQdFcrMvvYL2NzyBgw9+xst8BETNuk9GhDu1PMZFjss2Rgm4fn0DAkEC/DoDfX49Pb0BfXr+wfx6ev29gXvCvPx8OvqCRD77OsE8QgF9gr4+hD88fIO9gvx7Ovt7P3u8vD3EvD08QsN9vLt/PPtCO/u9vHoC83G0hQbFzKupwjPohvE4MiwDMUwHykJyS4a1dDAELsIEjOoKR+/CDc='),(32,5.05e-05,'liMk0a29RrkRw7qN6Mbn2iIjLR7ZptPcDRMUKBVbX70ZZFz6R+LbFkXAT0FD30PgLgXHxiJGNjL3GODBMrDYH+fwC+/x6Qjw/vkN8/MN8u/06RH29fTy/AL5DPD08BDvxyXgzqgq2lke7zuXqiapCjDu0qjB5eLJ+cOW2j4w17OjOJ1HUbvGUfXHh8A1pjoiyzM8ja7BO5YIM5o8L0dYmOsJ9/YN8PT8A/TsDfL4/vf57PAH8/L3/vPr+wvy8fr0yEJTzEquHKkbRDEm76a/yexHRCIjN5fa7vTWxhe1175Bvi6uSfAloiVd2thAOBXPI5JUrUrvTB0QwUqwpAm8ncvLTjwnHyk5MS/XFkls8J/34a7Y1hlILw7UPMFT1gi9VTxXQDIouumySyFVIylJyEAo5y4pyy5E9qNCLUTiHy8tJln3TKCzJeNOJy9SNSrQPAbECD45RjoM5fBA6DnWzzoodOAs/MA+Ip2vtMbSPSYruc7yL8FNWgszD8em0aYlnSqaPhuctcPu1yKnErWr6+ffGLTZHTPd8KInSxoeKpydNw5EyRUYKJw3SZEwIBPq0C6tFyrq3M4N68rW2MHSOjq4FCjn09IVNjfBuRLeMsjzqiLbF+HOQ/snQdW6oRDRRa4d1wtCoskKyzJd3J4sLkKoNUI6sKSo8CswtK3X7uIahVU9QSHtUuu0UdbTyhQeMvO50ZW/P/ELQQjNyidHN7WfctlQP+ctEk1F4bVmIKfVxqTs18RFSAJQULiu7N/LyDC9IL+WJ2MN1dA/MytJ0tchKZKtyB8IBU+RJ0UpRihnwlK77j7dG9TESzLJvk7lKMjvmjDxyjj5yTjSN+0sGsIn3R6wP9kvzWDIFTvGHcbDvifq6dExVQ46UNGpMB9HMdYkLlUu5cWBKFQLMdA48CTpScETIs0j7M0y8iGhTRBHLtscyzwo2DM4oTvauuEWzdjEEsShHtDuJ5wz1DtPn7fHFtWrwkgT8ZitpcoUDV+vR04qucunPPZL0RFEVSo/Ii5H/NpiNUEJ3p++v8LMPDniyeASK7DW9iab4bO43Dk2PtAn2bs1RPU2xU9Ctbsyx8HXrJY2RKkLuoyfHcgpysPiJbbeODc9CYnT1lciT6zPJkcHMdLOzQkKkxw4Q9Yiq7ZoKVsk3RnaHtqpLlfYrx+zDyboREYtCztAttupw7i0J9GLSyjOOy2oLOSjtbszp0HTs7q2rdTxNs1Y4k2vOu3w/u7x8PPy8vTv7PHu9O/n8vDy9fgPCvj8+PcDBu7q8QgF7P33BA/rHgUE7O3oCwft8O4D6fDu/Ono8eb38O0FNzUMXw8wxSfS9UUuwNfa3eS3KeEROc30G7VCOdk5PA=='),(32,2.161e-05,'dXEHO037RU5S2Lq1KDTWEM+2UmLdKDp/ND0xCscQCdk='),(1,6.944e-05,'VbL9bn8IsI2us72ddKyZZ52SWJiTqmNXXXJcqmIEC10=');MELEE=(40,8.072e-05,'Pin5MPq75CNaLtsSxyXj0tIN3wXSLt/X0hzrCcYDGiY1IuzuHTMk5rvO4hs/K/DjCOcb4uQx3hYr8+LaEhEO+Q/RGfQPGAwI/CQdHOAE2twwNC9Am9RCMxIJ7RH7Rig8yQ0p09Ql2g0U++/eEzMJ+RIL6Ssd5RIVINIpM+gdGygnNDIPJd3J2hUrGTDW0B8qM+oabisU60Hn0zkVDBX7KePp+eHU5SA27eXQ+0HEJwPL3/YyEClF1NHRJc/PHRHFxPP8Lubu5unl6fTf19avwibb6e4c+Rwy3zcd4bfc7CsLyBohvuLl48XfI8HLCxzRMNEt3h8VD/Ax1u/Xv+kTCDOhnqmcEKynKiAUHALY4BA5KuXUIOcjIRnw9e40KNoKEuL23yPr8DDQGezkJOjh3cdWxBYvHwYv6S8E1uQf0sYfF9bOv+0NDukb5S0O5hDoz8YsHxsJ6OTt+BcTwr1S27TQ2SII2yM6scMvze7y7NcuGybRHdsiKwv4CRsF5RDhKOIXKT6qnK+x2ZAzMefY3drl46rL2yRCJQ4HWtHqBCEjM9+1zyXlDSQm5xnRGPc23C3Y4+DZ08g6LCDyCCIn7ywrDtDw+yO88u3tDtwf1/EOEPvru/MQ5S306xfGOikwutEuh8PW5s3jwNntOxngzsHXGibbE+K5OPgoLBcZ/ODlI+DPDv7g0CC/1LXB6/I47fDk9urn6Qjo4Bny8e0TDg74DAPvDfPw8+T58eX6+/z9+fv5DhMM9urn7fC4IS8WF8nfDzIpJM8h6i7J6fINIRwnIxIXEAvp8uYy5t4ZCt2rvCKyN8PYS8MaNNT56BnkzOPduyn0LjckDfDQHtoTFQ8iDBIoIeIrKwz6Fj7Q3sfbNw3ETeHL7xMh3hIpFNspJfAevOv2Et/jOBwhEg0QCyIjISgdFvLjREQHtviuz6sqGBop7+zF3d4txsQZ8u2v1gr0HvDlFxoUEOzwzckU8/Ej7gfVLzY8t7n+3D4gFO4SFxcPJy7UIBnzLazZ+ArnC+gh5ucfBe8JFC3jIv0P5MkK7Kwy6i0svNHUI+/X4Sa1uCzyFe7bMdoSFycUIgba9uPn3DcQ6yQLEiIrxBsvNOD0IUW+3ejjJL/dJ+7h3dG/5irPufLjyzgZHgztBQzmEhPZsNUd9R40JSMyIji5tdfnGxALISAfKe42Jd/tMrE79u3h5sDGFeEtB+HOmu06NOsJ3hvi6iU+GBXuOTwhJA3G6TY5T9PPzhQ94Mrr5eflQ98N9+L46NzzKCLOGiQa5vckIb/rKhsL2tUg8gvex9bWIDMm0h1ZvAYMHiLCJRIV6/IN6ufSxxYb6dzq5usp2Fc5F7zmJcng6S8QuMAqFRMXwr0wDNjHJyM0BxHnD+L90yodL+HX0ivw4vPWLhrKPAnm0ehC29XVJNMmEdoY4MXtIPXivyQcDx4H9CwjIbg+ChfbJwngJeba2gq5FScX4t3gFRwUIMXA8iSvKA300ucv8wbyFwztKskiDb4UEfoY8iSe4TjO27LIz+8XMx4pvc0w5Ngh0qLJBwk22N/n+OHxB/smICTe19gdLhv06O4YYeTnHBET397f5OriC9Pmzh/QG0Dk2tHEK9oU8PgR6tIn290ZIRclGzIpMzzm4DshLigGHe/e7jAzGcwSDjzh6PQN2ysZKyAYGfsH1wkdGNML9OSh1SG6M7oridje3RTo1OXi09MbI9vdFhUYBBYQ19roECUN6ufOzRXc3wjw9dsvJEbQPtHkOevTJurh3QkUD+YUgTMhQcTqESrcMdMdCyAS6C3bCfjJFRUULicaIt+0KjPN5g4m687LufrlMOfSKCpiTAIhDSUe9PLhLu0ezRbJBdwg7uHe7CLcKBInzjz+4iYD2u0IyR8hOxcdJFdEAuf6Jxrs3uj79989187JLxD37vkjHyHD4dM1JSIe0OwoOuzAvSnaMCQPIS0c34/lJ+MUCwbpDN/fEy8o49bs3Rod2iMtPd+yxdHl6dALKt7qIyTW6yPOqwbqxRrqG9goFxzwKRYatdP1EuQ7kouPkc+JYL/EyszWwtHZHL/i9g4y1h4gzcTF1zom6vsf6hAdEzlHQ8Kz1i8jKCMjJDk2t9rZKBTLGgYh5uLEpuglsrIL+tAzFTEdDgby6iDOyZACCuzoHKPImbMYuTii4y0n7d8dGdneKTLIJuCflPn1Lz3cPhYZ6/P5GK0y1C8P7hzayiiBK+Dc38odIsDrGizjpbXV0SAX7bQwGtC3Gc8tLO8WEhvavMgbGwTY28PeIwTfNTsxssLN4A4sJUHOvzXVEt7MzE0NJEDM1RIRD/MMJfn/Kg8f0R8n1+HuERtP2uc='),(40,2.194e-05,'9sK6rONgvNpUrhpKJGxnPj7EOlEytshsoH9JFm8NxtOsNFdZcHlbNg=='),(32,7.534e-05,'2s7A3MxP3CoXTBff7RnvIt8S2y73C8A66+bSLLkz+MnO6r4u6Snt1TTN2SHvH9bgKybcHg8TINsRuN0w3sIeG/EpMNQa7evt194FIiz6zivi0ObX2q8x0d83IOvwJQoW9gvb6RLt48Mp0s07RSIV8QtB6MTItC/Gsgfc0cysDyocudO3CsYs59wf284I7tdHEDsl3hjTHhYOMuLxv/Qg3hPNxt03ttzZDkDZxQEy9C0a6CjCGcnkHO0g984g5ybdIN7JQuCUODBIIvUoG77X47+0+y734LS8Kgw9ECgTDuTQttMhIPHm3s7nVb8o9iw24womryHv3DDjI4kIEc7luBA6D8IeRBspNfboGu/KPCnPETjDt7zV3S0V9dcHvzESzdIOSPYQ8ibKIBPj0fjm1CAkJtrA5h7WLtPw2SImIfIt3jbYJurfzBbA++Hy4iK11CfTzBr1qPi08TEZMNMxHw/XQSDwyCM6DvEG8ev47vzv7QQF+vXuC+726fvu+vLu+Qv16/jy8QX29PXy9OwJ9SwkHCLd8MM42zjZHvQc3ekd6TvIKN3Y4vULL/jgHfHJ7PUUGAcb8DmuwcglGdwHKRg5p93w9uf2JdnZww7ZL9PT5NXJNeAWyb8F5BkfFR0V2OYTpuMUwi0Wn8jQ9tbR2OPW3Eo8+efH7hoaIStBy67IxD01xdoiEtEhIMgGQd/p0dAq4g4qIkQs1he/ERjYLOwf+BEzGi3l3yOq8NAL0ODmJyXuL+LL8c4wMiIL2urY5B3mJjUcI97d5+8sQivOB8vLESUVFfYptsQRzOjgNNg3IMvk+NlLKNfmy9UoD9UHIOgU696/09gUB7LXkyIaxNbi4s/yRjMw37Aq6Qn/GjQT/ODJGib90Dog7icVK9HS2S/iEfHiJA+rvte+7b4r0iT0zhbvHC/gJMwmKd3h7Q/tENAcxC0cwfsdDSMG7RvpHtMWxx4+0eQ0JCc17Q3cMCoq2iXG3Q3v7eAaRCbEw83UIzhaLwrHB97rDygNyx4d4iXNM/DL4dUM6B7jEusTzhHY4fvpIDAtFyApDerj8x7sIeYiJekaOeXNGjb2KxU03TMiEUfTOuPuKfvZFxjMzc/VF/LqLdMYJ+7c3cwpIuft0+IfCiYTNtoHyB30NxDw7BAYIMISGNDrMypV3jXe1eIF1R/2IOrj6ibq2for89ffJg7EGOrs19/e4ePjNd0wCContRDitfjl0903Lc4LLdIiy+b0Mc/L2+wfFtnQ6+bu28oM4zy0ES4L4MwUBeI0EsjN0dTC7e0PIhC59QnaOOXLEhzQNeYywxzTKTUrIODu40BJ9uEk6onMxefZDuPY3q/gz/EEK78b4CYaJbwr6ecI6xbKCh/z1BQlGOgYK9Ab4NPP4YHXMhy3PRT6PxZVCS4gMtEhtj8wwCkPMB7wJPki20Wo8i4QNuLR5Mg4Kem91Dfp9CAtG9fx9SfbHBk+7jI1uPDF9dfUGtobBzkjuizd2tbR6NMuMiY28voqDxMXz/S8DCUZDf0q4iMUzy4SH/A9CBss2dpI3Nvn4s27HeXwMxfwItTOtC/m6z4wMBDMHO22HtbWM8DzJTsfO9rwKObg+Ao9QMLhzCwYCTssPjjZxSnj5uIVJCg2CMfSLDXK2MbLEjbe6xMZyeHq9i4ZrPTKxAQQB83fzfni0/cVGxnC1N+fHeTP7uyd5brJzQc='),(32,7.093e-05,'z7rlL9j+/UPG8oQxEBvhOM1KxgYZINkg6y/R59GB8b3D4qvgME7h0znIyAbD00LbOZ3V0AmyRDbVOUzpzgS1Qicz2zVI4w7jOdTeGfTO2N4QvszPHk7h1CAh1iYCtDNAN9XiVjq76C3HOja/t+TiQKiwseEZRK3Aur3Y3M9CxszAz+Hr+ETLnBve0Lfyz8nXA8i3Sq3Q7+bZGNjY4SYhzTjJ11X3L+KzEzfM3xQ9BCur1Nk09skiHCHd3Q9H4T8u1LEhKyTb8kJIJdfl4Csi4OjNKcrp9PEmKaQzzN0QzhMzzsLU18bv1uDlqzbBHTbX1wgYwiTR4gk4rEQjER5FCDu35ubK7sUR5iU2M8/u3b7uHzDxNRjLwr7L2B/yJsO/Ba055w45Gzm1GAs6QNzQMd3KsUk00tgM/CPVwuM9HrxNzNw0MDQlqe4xvt35HifW28LQFdiuKR4vPiMgweTazikk4rolKxjc9u7m7/UP9e/6CPLu9Pfz8/bu+u4H5/IG+voU9uXo7O/v/g0JBOz9EUtKLR7Gvi4s3kU8JO+h6V9N1xTWxTXnuEeprgcoyj0YMDcvG7e7Sbra498o90HJwEsg1ifu3g9IyxEjO73a1UjxLCPjLSvC1MrRPAwsLhWyOCIzOh/T598qtUFCCzvUyebWJeMYwRc42B/ALdssLzlB1NkzIb0RR8bB5iA2T8u04cUY5O9f5M7U5NxU3cjALeTuuyMa2cwswd+lycRG+ufQ4eY97M/a1wMSzBj63tjU2BfUJBLm5T4l0bzqINnkrtA0quEnzTihq+rhPC8QJroUqkQs8NfzM8UF9indxS3v9TM4H70qJvrY0yHc+TKoG6HAzTHHIMDzKCkhMv0OMsibL7LnLvvD07c8NEXROg0KzMsyHDtJskhfzNQ8MdniydiguC78LM84xN458PvBNdn0LUHv1SQ8Sb274Bg28dNBYNy8vxkNOzq2RefUDDTlzhHn0yMfrSxKuve9MiZDnCEeYM1V2txRCDtBJbEb1c8lt8WyyBG5zlEuL0xTSDwOoyGwJRfgIxPFEtfNwLfMM9UeyMDdHdXz1dUa4ND7Hx+1uR/JHjkrvDQY68RLSj3s1N0b1xQgMDa4N9gDJhk57dcr5NBE7ujKva/I5y0Zrdnk3jBH4BblNOfRx2IsVQ7EKujBLkLTxgX3xhjY1w0w1OrdF0MN1bgX1C7WLBv0GPQ6Mb6y5+usPERMxsvQLM7R4sbbzbARKS8kqukkzzzL8BjvKyNS8dEy6tPSpD67PTD6SNPNQkQbGg/nuxzR9BXJL/gk7yu2yD741ydRHEFKLd/yuSToMB4sIyHU7CT4Igzg1cfNHPEe0jLB3DEcJc8h69oYLg/LOs4m2LTa3Scv4jvf5/c06p3a7LVErdoO064Q7BcauMHnKd8+tcW0r7A83uwdId3CmEWvsbgWGfjk0cCT6eYS81rR4soqL+UvzETKwA1E8N8c2DHC6J7U/DMjKCpI3bET3fo2PqlXtRfc9jhYwuu3Oj673NXAvMjTt+ny3SsPxby8zNclEcvHzzJKFDvqQiz0I9EN6SfWNxYlJ67jzN7sEzzlGMcvO0lIwRSgx8L0Oi9F4+Uu3dZQ9i8nG9reDSgawSQz8DtL3y/k6urY1Us3XEIXOe7M2jUgO8rW8sqg7PI32t659MUm2drG/BHl1y3J4Sgc7SpGyBcsucQ='),(32,.0001209,'HfAjL+fz+fE7NDElGhQc1NzV2PgME+PoIxcy4wgeJd/h8RTyyrsS3iMQ5PfsGiH8/PHx7tn1RxcL9RxSHQ305CoW7SIa6yDvHePcE/UHKjUbFA7B4wDtRcsQ+Qvz0t/t4OAU69+4EuMM8d/VGBs76fXlDMz4C/YYLsUHphbp+vr+/fb67ezw8efw8fQYDQ8j8+HtE+TtFdXj1fvl1hnu7vIFLy84OB739u8ozyQn8/LeHukj3/PeHubDCxby9dQcvS2qGgrWzZMlDfYVJB7xHeriBiksLQ0RCu07w83JKAPtHi0tFAXw89bSEijWJQ4aLysOCAnsJ0U2GPru5BAYL80V8jHjHCbX4dod8+8JJxnvDxzF4xzl6wbnykfc+QnvMCcu9fQI8hEzxeP7DfU4Rzg54A4PEiAwGAcK7Cs3OCot3gzw4OwjGAzxNCsiFvHXDfYTSQgW8u/aPzAKE+4RJRjh5xP26FgovjoT7AHyDEgK8g0K9RQS8uge7AcK7erz9OweLQ0HORf5++VG6R31EeYUIxAq8/3G1d/lFvYHIwXzEdDTCOsfpfoXBv+BiLorK+7uCSDvJgkB+dZFLz8x9A=='),(32,2.272e-05,'gSDPNpXxNxAzJTe5GXM+/lmhsnY8kwkppKLQP13PUqE='),(32,.0001028,'8vPvB/Dw9/UI+fv6+Any9+8J7/fnDPjr6wkC6/XyDg78C/r78wET+Pjo8wkL7vXt6ffx9Pr0CPLv7vbt9uvx8Pbs8QcF+/QG6wcD+AoI7/Y33OMlFj0aJCgt6AgM2w/Q2RkfDCLg5jHwG/AREinh5OgY8ef3Eejz+e8hJyPNJt4LNCAdCjsh6inzDB8G6vT50yMSKwnsEwb4BzLhGB7yEt/h2yzlHdYRE9a/3gzi5RfaFyAHCQQSF+EU2A8s1xno3ef0LuzZL+XF8AwsIyjw6CMhBSkDIebM6gEhJ90r5x3ZLzEgQw/Szun2FTYWJyPgLucjJ+T5KAQc3TDxAikd5yvi2SAQG9wh4CsYIRQw6yQXFRvLLCzYLM/qF8sdquMYucsaMPY1Dtgi8xwUEt3x2SHIG9MGIdryytSruzG41PMjFg0Wwibo2eq0Hh8HIyEu7R3kxyMO8uniICYkGQwb7ywigbg9MREZGvoWKyLU1uHqKNPT7hXV0czwEyjM5icHCeMlz+boGBAxCQYNGSXa4gr27u/xDvUN8vMP9/r36u4I9w3vEO4F6+zl7gry8vXu9vPvFPfzEgsnIxEcILnJ8ZfE0CEIHsbe5cstCRDm0yP1080wsOcaMhoogye9NyDn0ecQJ+HZ4CzL+CLp7s3sFB7YEPAs+O4R/tnlCioW9vHlEkko4Nc75c347dfTMtblRKAQJvY46dHX5vg6IODo9h40/e/WMOnS6x1TxR8f4ezm69S/FTUd6Awz2xsFEirXJT0jMfbqEyDaLx3K3zXiHdbZCtYc5906NhflIw/j6OTexC9FBjEvMOYe8yE96OMgDSkcCCvk5S0d2ccv5wk15tvrGBsw1fP9uBcwLvniN9fsC91EHt8Tz+gaH+smGx3w4vmg2dE+GPP28O4SA/T47hD19PoG9QkTAgcP7vXt7fDt+Qvo8+sT9/r1BBD79P4QKekRJiQNJiAv3tQnDBwdIvXTGy/JzywY8x415qMu59/Q2S3nHRsmKzHyEiIZyLw43iTWMfnGGPAkBOkt7SvbMRvlGerG8DhLyxHdFbqyFkKx5t3oGCDdJCYw0TcKPwM2+eoaHxTIxiLWHdbU0CMvzB8KNyskJyft8Ozu9Pfl6hjn/+ET+RXzFdnY5Onn9OXvDA/y9O8M5ubo6t7jAxgfFEDk0C7VNAckBzHUGvkjLjQY6/H5D9LQHco15SAz2DzMEyYxMt8h29jIHAohIuIY+gVED/D25gnvzOwl7Qzf5RDbFiAKGhvm3hvf8uUGBw8rTe7n5hoeDRMWLScT8tvvEjX3+CS7ISYUywowIcXk9Rci9xnRNUcW0fz08fLy8A3y+xD7BBPw/PwI7/bv9+/x+Pzx6vD6A+327gTy7wQI+vIS8en07wz1+uvu8frw7ev08/P4Cwjv+fb25u738vH26u376/3q5/TxwCEW5N3Gxdq/t+nwBuYw0THgJu3I5+Mk4xQXPdwl7cXaL78lDxnqMPDu6Rf0FA7u8wjn8ezx6er56Pn0Eej1BvTn9AfuBOfm7Ory8+/n8/DBJB3NDjaw3CwuISUFHrrfGywU4boXoOrCIyH56hIP5OPQPuclJC8MNDjxKS7SJf0iBxv4+ijq6zD3Lxw88hYZ0w4lNRIzGA831DQdIOnr6BYV3+UR6BLeLBUmLhA4Lt4Rxi3Y1+/RK9IvCicnEinQJBwh2BTx7R0='),(32,6.785e-05,'7g/oDvoTEekPEPPv8vTnBOr56ur17eUI6/jr+ukG5xDu7fHt7vjz6Qvz8+/z6+rv9u3x9/ru8vP+8vER6wnz6KIh0EryUvo2wPnnw9obItcvCM/G2SjZKMvhzqnuRksqoxJE7ZIeQipT8e4PJDgl5iCkXCcvr8oZJ4ypuxIXR93BQdym2S8av1wJ8BvcVzIzQjRWGthE2wb2JA6vMy7O2DSbp0IZI0czwfXlx9WxNaWxQMv+KDri1T1D0hg7KyQXmTAvG7QzHSo5CdIlI7krPCexUiE1t94bnZjLDvfTS9odB0a/7NWoNKcBHjXIPjQ0LcJEvzQmv8zyR9zOt7/ozITDOaq8pK4EWvGqHcJdvf017NXGr9fE9cWIJtTik0U94Skvm/Yl8Mvb6TxPKGFAPy3jTC4jxdbAwsoI1jg1I7oN8+bq8hIW6hH27+/rDfv28vX39vDu7g3n4A709woI6KgDPEXv1Z8rpvQsMdagKikrrcLvNyjIzDBE1ej00R5CFCofI/A+2+Iu9xEaGdPVJTocZbqw3swJPgupEkVgQhw88OC5rMBXGkkNmszhtODhLcUvkhUz0z02OcAWHu8wNzAMsdDNO0Ig4BGlLMM4Pp7drDHkP9S/OtjRuRjNFdrhKqI2uuDIyvO+CNTRtT4IsvJgONwIKdPUPz3IIN1F5b+np8et0RgULTsJtTcpK6s8LRDCHrqk2tAnnBPM+KJDzOn/BRHv9O/q7wjy7/PsAwYL6Qrm7+Lu6fTzD/Hf9vHr0i7Z3rwhSyVT9LonJJ0dU9i9PeI+9ds+uLi+Nq7iytXz4s6mD92nJBvy2i3TUtPq0D09F8IiwqrDJrD1g+sIJc8io+3ATWcdHfEdKe/jNJwVn1wSFbqw18yu6unAPzcpzxzaC+rT5AvQ+NvP6dcNyefx4eQc8Nn51N/jz+za0v0D18ru8iMnysDv3FgTRSEXKeZW7xkt2PVANOKv4dnHKB3aUuiTJEIxMgbfHc8tKtoWrQofNrTAzdaBwhUFNUZD1CYuQt+/Qiu2BSTyJs0zudG969U0uPTF9YfzIM8rQz4O9fjx8u74C/Lr9hHx8fAI/uv07grt+O4LDO769QT59fLqBOv25Brr/wfr9e3q5/Xx6f7mC+7t/PUQ8Ort7fLvI8LTvdnO2SzLAhjgD0TU9Bo63NbM1tjrP+Kqvem2Ndob7O/rEhHt6xEQ6OH77OMO4xLr5fAO5+vfDfHqBu7dC8StRRbX2cksW/DZn6LUHFTgrybc7PPfKtwm3z012NS1Ug84ReM2TUbJEPCwyMsZ4xzoI+zSRDLSOc0fNLffMVrFzlsw0Ufx5EUH1BzkOA8QC9HUvDEmHjgzt4Yg1vE1rA=='),(32,2.824e-05,'IhqqOxwxf0wlYhDD2bE3M3L2OuPEFActJx4W3t5OCRU='),(1,5.879e-05,'9QOQmqtTp2B/uAVWn5qaVW0Inl6CJp+NpPP4WxKRS6U=')
@define_module('solutions.tron.arrays.lines')
def module_body():
	global np,LIVING,TURN,legal_moves,movers,play,REGRET_SCALE,DEVIATION,ROOT_DISCOUNT,LESSER_SHARE,back_up,Lines;import numpy as np;from solutions.tron.arrays.positions import LIVING,TURN,legal_moves,movers,play;REGRET_SCALE=.1;DEVIATION=.3;ROOT_DISCOUNT=.5;LESSER_SHARE=.45
	def back_up(worth,forks,seats):
		best=np.arange(len(forks));levels=[]
		for step in(np.flatnonzero(np.bincount(forks+1))[:0:-1]-1).tolist():is_first=forks<step;firsts=is_first.nonzero()[0];parents=is_first.cumsum()-1;values=worth[seats[step]].take(best);regrets=np.maximum.reduceat(values,firsts).take(parents)-values;best=np.maximum.reduceat(best*(regrets==0),firsts);forks=forks.take(firsts);costs=np.log1p(regrets/REGRET_SCALE)+np.sign(regrets)*DEVIATION;side=int(seats[step]!=seats[0]);levels.append((parents,side,costs if step else costs*ROOT_DISCOUNT))
		totals=np.zeros((2,1),np.float32)
		for(parents,side,costs)in reversed(levels):totals=totals.take(parents,1);totals[side]+=costs
		return int(best[0]),totals.max(0)+LESSER_SHARE*totals.min(0)
	class Lines:
		def __init__(self,root):self.ends=root;self.values=np.zeros((1,4),np.float32);self.openings=np.array([0]);self.main=0;self._forks=np.array([-1]);self._seats=[]
		def _moving(self,seat):moving=(movers(self.ends)==seat)&(LIVING.take(self.ends[:,TURN])>1);return moving
		def _play(self,moving,cells):
			if moving.all():play(self.ends,cells)
			elif moving.any():ends=self.ends[moving];play(ends,cells[moving]);self.ends[moving]=ends
		def follow(self,seat,cell):cells,legal=legal_moves(self.ends);choice=(legal*(1+(cells==cell))).argmax(0);self._play(self._moving(seat),cells[choice,np.arange(len(choice))])
		def branch(self,seat):
			cells,legal=legal_moves(self.ends);moving=self._moving(seat);legal[:,~moving]=np.arange(4)[:,None]==0;parents,directions=legal.T.nonzero();is_first=np.concatenate(([True],parents[1:]!=parents[:-1]));self._forks=np.where(is_first,self._forks.take(parents),len(self._seats));self._select(parents)
			if not self._seats:self.openings=directions
			self._seats.append(seat);self._play(moving.take(parents),cells[directions,parents])
		def prune(self,worth,width):
			self.main,costs=back_up(worth,self._forks,self._seats)
			if len(costs)>width:costs[self.main]=-1;kept=np.sort(np.argpartition(costs,width)[:width]);gaps=np.concatenate(([0],kept[:-1]+1));self._forks=np.minimum.reduceat(self._forks[:kept[-1]+1],gaps);self._select(kept)
		def _select(self,lines):self.ends,self.values=self.ends.take(lines,0),self.values.take(lines,0);self.openings=self.openings.take(lines);self.main=int(lines.searchsorted(self.main))
@define_module('solutions.tron.arrays.positions')
def module_body():
	global np,NDArray,HEIGHT,STRIDE,WIDTH,Batch,Indices,Flags,Floats,SEATS,ROWS,HEADS,TURN,COLUMNS,STEPS,_turn_order,_TURNS,ORDER,LIVING,_NEXT,_NEXT_WITHOUT_MOVER,to_cell,pack,movers,legal_moves,play,_bury;import numpy as np;from numpy.typing import NDArray;from solutions.tron.board import HEIGHT,STRIDE,WIDTH;Batch=NDArray[np.uint32];Indices=NDArray[np.intp];Flags=NDArray[np.bool_];Floats=NDArray[np.float32];SEATS=4;ROWS=HEIGHT+1;HEADS=(1+SEATS)*ROWS;TURN=HEADS+SEATS;COLUMNS=TURN+1;STEPS=np.array([[-32],[32],[-1],[1]])
	def _turn_order(turn):living,mover=divmod(turn,SEATS);seats=[(mover+ahead)%SEATS for ahead in range(SEATS)];return sorted(seats,key=lambda seat:not living>>seat&1)
	_TURNS=range(SEATS<<SEATS);ORDER=np.array([_turn_order(turn)for turn in _TURNS]);LIVING=np.array([(turn//SEATS).bit_count()for turn in _TURNS]);_NEXT=np.array([turn&~3|_turn_order(turn)[1]for turn in _TURNS]);_NEXT_WITHOUT_MOVER=np.array([_NEXT[turn]&~(SEATS<<turn%SEATS)for turn in _TURNS])
	def to_cell(head):y,x=divmod(head.bit_length()-1,STRIDE);return 32*(y+1)+x
	def pack(positions):
		rows=[]
		for position in positions:
			absent=[0]*(SEATS-len(position.heads));row=[]
			for bits in(position.free,*position.trails,*absent):row+=[0]+[bits>>STRIDE*y&(1<<WIDTH)-1 for y in range(HEIGHT)]
			row+=[head and to_cell(head)for head in(*position.heads,*absent)];row.append(sum(SEATS<<seat for seat in position.living())+position.mover);rows.append(row)
		return np.array(rows,np.uint32)
	def movers(batch):return(batch[:,TURN]&3).astype(np.intp)
	def legal_moves(batch):flat=batch.reshape(-1);starts=np.arange(0,flat.size,COLUMNS);cells=flat.take(starts+HEADS+movers(batch))+STEPS;return cells,flat.take(starts+(cells>>5))>>(cells&31)&1!=0
	def play(batch,cells):flat=batch.reshape(-1);starts=np.arange(0,flat.size,COLUMNS);seats=movers(batch);rows=starts+(cells>>5);bits=(1<<(cells&31)).astype(np.uint32);flat[rows]^=bits;flat[rows+ROWS*(seats+1)]|=bits;flat[starts+HEADS+seats]=cells;batch[:,TURN]=_NEXT.take(batch[:,TURN]);_bury(batch)
	def _bury(batch):
		boxed=np.flatnonzero(~legal_moves(batch)[1].any(0)&(LIVING.take(batch[:,TURN])>1))
		if len(boxed):after=batch[boxed];trails=after[:,ROWS:HEADS].reshape(-1,SEATS,ROWS);after[:,:ROWS]|=trails[np.arange(len(after)),movers(after)];after[:,TURN]=_NEXT_WITHOUT_MOVER.take(after[:,TURN]);_bury(after);batch[boxed]=after
@define_module('solutions.tron.arrays.features')
def module_body():
	global cache,Any,NamedTuple,np,NDArray,ONE,Stack,checkerboard,count,neighbours,occupied,rise,sink,where,COLUMNS,HEADS,ORDER,ROWS,TURN,Floats,Indices,lineup,rooms,voronoi,HEIGHT,WIDTH,NEAR,EVEN_CELLS,_FULL_ROW,_ROW_ENDS,BORDER,Column,Features,Scene,rivals,_window_features,WINDOWS,stage,_remoteness,_inheritance,_lead,describe;from functools import cache;from typing import Any,NamedTuple;import numpy as np;from numpy.typing import NDArray;from gridbits.stacks import ONE,Stack,checkerboard,count,neighbours,occupied,rise,sink,where;from solutions.tron.arrays.positions import COLUMNS,HEADS,ORDER,ROWS,TURN,Floats,Indices;from solutions.tron.arrays.territory import lineup,rooms,voronoi;from solutions.tron.board import HEIGHT,WIDTH;NEAR=2,5,12;EVEN_CELLS=checkerboard(ROWS);_FULL_ROW,_ROW_ENDS=(1<<WIDTH)-1,1<<WIDTH-1|1;BORDER=np.array([0,_FULL_ROW,*[_ROW_ENDS]*(HEIGHT-2),_FULL_ROW],np.uint32)[:,None];Column=NDArray[Any]
	class Features(NamedTuple):seats:Indices;solo:Floats;pairs:Floats;life:Floats;space:Floats
	class Scene(NamedTuple):seats:Indices;waits:Indices;x:Indices;y:Indices;colour:Indices;window:Indices;free:Stack;heads:Stack;trails:Stack;lead:Stack
	@cache
	def rivals(players):return(np.arange(1,players)[:,None]+np.arange(players))%players
	def _window_features(window):exits=(window&170).bit_count();corners=11,38,200,416;joined=sum(window&corner==corner for corner in corners);return exits/2,window.bit_count()/4,(exits-joined)/2
	WINDOWS=np.array([_window_features(window)for window in range(512)],np.float32).T.copy()
	def stage(batch,players):index=np.arange(len(batch));in_turn=ORDER.take(batch[:,TURN],0).T[:players];cells=batch.take(index*COLUMNS+HEADS+in_turn).astype(np.intp);colours=cells+(cells>>5)+1&1;waits=lineup(players).take((colours<<np.arange(players)[:,None]).sum(0),1);picks=waits*len(batch)+index;seats,cells,colour=in_turn.take(picks),cells.take(picks),colours.take(picks);x,row=cells&31,cells>>5;heads=np.zeros((players,ROWS,len(batch)),np.uint32);heads[np.arange(players)[:,None],row,index]=1<<x;boards=batch[:,:HEADS].reshape(len(batch),-1,ROWS);trails=boards[index,seats+1].transpose(0,2,1).copy();lead=EVEN_CELLS^where(colour[0]==1);starts=index*COLUMNS+row-1;window=sum((batch.take(starts+down)<<1>>x&7)<<3*down for down in range(3));free=boards[:,0].T.copy();return Scene(seats,waits,x,row-1,colour,np.asarray(window),free,heads,trails,lead)
	def _remoteness(cells,reached):missed=np.add.reduce(~occupied(reached&cells),0,np.float32);return missed/len(NEAR)
	def _inheritance(scene,own,reached,core,life):
		rival=rivals(len(life));order=life*4+scene.waits;least=order.min(0);weakest=(order==least)&(np.arange(len(life))[:,None]==order.argmin(0));waiting=scene.heads.copy()
		for(near,waves)in zip([*reached,own],(*NEAR,2*NEAR[-1]),strict=True):waiting|=near&where(least>=8*waves)
		waiting&=where(~weakest);freed=scene.free|np.bitwise_or.reduce(scene.trails&where(weakest));freed&=~np.bitwise_or.reduce(waiting);estate=voronoi(waiting,freed,scene.lead)[0]|waiting;size=count(estate);gain=np.where(weakest,np.float32(0),size-life);wide=estate&estate>>ONE;wide&=rise(wide);beside_trail=neighbours(scene.trails);beside_estate=neighbours(estate)|beside_trail;contact,core_contact,near_contact,later_contact=[],[],[],[]
		for others in rival:touching=own&beside_trail.take(others,0);contact.append(count(touching));core_contact.append(occupied(touching&core));near_contact.append(_remoteness(touching,reached));later_contact.append(count(estate&beside_estate.take(others,0)))
		contacts=np.array(contact);solo=[weakest,size/150,np.sqrt(size)/10,gain/80,(size-count(wide))/60,np.broadcast_to(np.log1p(least/4)/3,life.shape),(order>order[rival]).sum(0)/2];pairs=[contacts>0,np.log1p(contacts)/2,np.array(core_contact),np.array(near_contact),np.log1p(later_contact)/2,_lead(size,rival,1)];return solo,pairs
	def _lead(amount,rival,scale):theirs=amount[rival];lead=(amount-theirs)/np.sqrt(amount+theirs+4);squashed=lead/(scale+abs(lead));return squashed*2
	def describe(batch,players):
		scene=stage(batch,players);rival=rivals(players);own,unreached=voronoi(scene.heads,scene.free,scene.lead,NEAR);reached=own&~np.array(unreached)[:,None];held=own|scene.heads;beside=neighbours(held);fronts=[held&beside.take(others,0)for others in rival];front=np.bitwise_or.reduce(fronts);blocks,fours,wide,core,exposed=rooms(own,np.bitwise_or.reduce(front));east,west,south,north=held>>ONE,held+held,rise(held),sink(held);passable=own&((east|west)&(south|north)|east&west|south&north);cells,through=count(own),count(passable);on_lead=count(passable&scene.lead);late=scene.colour!=scene.colour[0];same=np.where(late,through-on_lead,on_lead);bound=np.minimum(2*same+1,2*(through-same))+(cells>through);edges=count(own&own>>ONE)+count(own&rise(own));own_core,own_exposed=own&core,own&exposed;in_rooms,in_core,in_exposed=count(own&wide),count(own_core),count(own_exposed);core_exposed=occupied(own_core&exposed);stray=np.maximum(in_rooms-in_exposed-in_core*~core_exposed,0);life=np.maximum(np.minimum(bound,cells)-stray/2,0);pieces=cells-edges+count(blocks);front_length=count(front);land=scene.free|np.bitwise_or.reduce(scene.heads);inland=land>>ONE&land+land&rise(land)&sink(land);across,down=abs(scene.x-(WIDTH-1)/2),abs(scene.y-(HEIGHT-1)/2);solo=[life/100,np.sqrt(life)/8,np.log1p(life)/3,(cells-through)/3,np.log1p(abs(2*same-through))/2,(2*cells-edges)/25,np.log1p(cells-in_rooms)/2,np.clip(pieces,-1,4)/2,np.sqrt(count(fours))/8,np.sqrt(in_core)/8,np.sqrt(in_exposed)/8,in_exposed/100,(in_rooms-in_core)/30,np.log1p(stray)/2,core_exposed,front_length/12,front_length>0,*(count(near)/waves**1.6 for(near,waves)in zip(reached,NEAR,strict=True)),_remoteness(front,reached),_remoteness(core,reached),_remoteness(exposed,reached),across/8,down/6,np.minimum(np.minimum(WIDTH/2-across,HEIGHT/2-down),4)/2,scene.waits==0,late^(np.arange(players)[:,None]>=(players+1)//2),np.broadcast_to(count(scene.free)/300,life.shape),count(front&~inland)/3,*count(front&reached[1:])/np.array([[[4]],[[8]]],np.float32),count(own&BORDER)/30,*WINDOWS.take(scene.window,1)];apart_x,apart_y=abs(scene.x-scene.x[rival]),abs(scene.y-scene.y[rival]);pairs=[_lead(life,rival,.3),_lead(life,rival,3),_lead(edges,rival,3),np.array([occupied(cells)for cells in fronts]),np.log(apart_x+apart_y)/2,(apart_x-apart_y)/(apart_x+apart_y),scene.colour==scene.colour[rival],scene.waits<scene.waits[rival]]
		if players>2:more_solo,more_pairs=_inheritance(scene,own,reached,core,life);solo+=[*more_solo,np.full(life.shape,players==4)];pairs+=more_pairs
		space=.3*life+.35*(edges-stray);return Features(scene.seats,np.array(solo,np.float32),np.array(pairs,np.float32),life,space)
@define_module('gridbits.stacks')
def module_body():
	global np,NDArray,Stack,ONE,TWO,FOUR,PAIRS,NIBBLES,BYTES,FOUR_ONES,WAVES_PER_CHECK,FEWEST_BOARDS_TO_SHED,rise,sink,_Stepper,neighbours,occupied,where,count,_unfinished,_worth_shedding,race,_pulse,checkerboard,flood_pair;import numpy as np;from numpy.typing import NDArray;Stack=NDArray[np.uint32];ONE,TWO,FOUR=(np.array(number,np.uint32)for number in(1,2,4));PAIRS,NIBBLES,BYTES=(np.array(16843009*byte,np.uint32)for byte in(85,51,15));FOUR_ONES=np.ones(4,np.float32);WAVES_PER_CHECK=4;FEWEST_BOARDS_TO_SHED=96
	def rise(stack,rows=1):moved=np.zeros(stack.shape,np.uint32);step=rows*stack.shape[-1];moved.reshape(-1)[:-step]=stack.reshape(-1)[step:];return moved
	def sink(stack):moved=np.zeros(stack.shape,np.uint32);step=stack.shape[-1];moved.reshape(-1)[step:]=stack.reshape(-1)[:-step];return moved
	class _Stepper:
		def __init__(self,cells):row=cells.shape[-1];flat=cells.reshape(-1);spare=np.zeros(flat.size+row,np.uint32);paired=np.empty_like(flat);self._views=flat,flat[row:],spare[:-row],spare[row:],paired,paired[:-row]
		def __call__(self):cells,lower_cells,shifted,lower_shifted,paired,upper_paired=self._views;np.add(cells,cells,shifted);np.bitwise_or(cells,lower_shifted,paired);np.right_shift(paired,ONE,cells);np.bitwise_or(lower_cells,upper_paired,lower_cells)
	def neighbours(stack):beside=stack.copy();_Stepper(beside)();return beside
	def occupied(stack):found=np.bitwise_or.reduce(stack,-2)!=0;return found
	def where(flags):return np.negative(flags.astype(np.uint32))[...,None,:]
	def count(stack):*outer,rows,boards=stack.shape;spare=stack>>ONE;spare&=PAIRS;sums=stack-spare;np.right_shift(sums,TWO,spare);spare&=NIBBLES;sums&=NIBBLES;sums+=spare;sums=np.add.reduce(sums.reshape(-1,3,rows//3*boards),1,np.uint32);spare=sums>>FOUR;spare&=BYTES;sums&=BYTES;sums+=spare;lanes=np.add.reduce(sums.reshape(-1,rows//3,boards),1,np.uint32);total=lanes.view(np.uint8).reshape(-1,4).astype(np.float32)@FOUR_ONES;return total.reshape(*outer,boards)
	def _unfinished(moving):rows=np.bitwise_or.reduce(moving.reshape(-1,moving.shape[-1]));return rows.nonzero()[0]
	def _worth_shedding(unfinished,boards):return boards-len(unfinished)>=max(FEWEST_BOARDS_TO_SHED,boards*.6)
	def race(fronts,late,rest,waves,marks=()):
		won=np.zeros((2,*fronts.shape),np.uint32);by_parity,teams=list(won),list(fronts);step=_Stepper(fronts);left=[];first_check=max(marks,default=1)
		for wave in range(1,waves+1):
			step()
			for front in teams:front&=rest;rest^=front
			by_parity[wave&1]|=fronts
			if wave==1 and late is not None:fronts|=late
			if wave in marks:left.append(rest.copy())
			if wave>=first_check and wave%WAVES_PER_CHECK==0:
				going=_unfinished(fronts)
				if not len(going):break
				if _worth_shedding(going,rest.shape[-1]):more,_=race(fronts.take(going,-1),None,rest.take(going,-1),waves-wave);won[...,going]|=more;break
		return won,left
	def _pulse(cells,allowed,waves):
		step=_Stepper(cells)
		for wave in range(WAVES_PER_CHECK,waves+1,WAVES_PER_CHECK):
			before=cells.copy()
			for _ in range(WAVES_PER_CHECK):step();cells&=allowed
			before^=cells;going=_unfinished(before)
			if not len(going):break
			if _worth_shedding(going,cells.shape[-1]):cells[...,going]=_pulse(cells.take(going,-1),allowed.take(going,-1),waves-wave);break
		return cells
	def checkerboard(rows):pattern=[[1431655765 if row%2 else 2863311530]for row in range(rows)];return np.array(pattern,np.uint32)
	def flood_pair(first,second,allowed,waves):even=checkerboard(len(allowed));odd=~even;start=(first|neighbours(first))&even|(second|neighbours(second))&odd;now=_pulse(start&allowed,allowed,waves);then=neighbours(now)&allowed;floods=np.array((first|now&even|then&odd,second|now&odd|then&even));return floods
@define_module('solutions.tron.arrays.territory')
def module_body():
	global cache,np,FOUR,ONE,TWO,flood_pair,occupied,race,rise,sink,where,MOST_WAVES,MOST_ROOM_WAVES,lineup,_share_stacks,voronoi,_erode,_cover,rooms;from functools import cache;import numpy as np;from gridbits.stacks import FOUR,ONE,TWO,flood_pair,occupied,race,rise,sink,where;__import__('solutions.tron.arrays.positions');MOST_WAVES=100;MOST_ROOM_WAVES=48
	@cache
	def lineup(players):
		orders=[]
		for colouring in range(1<<players):colours=[colouring>>player&1 for player in range(players)];keys=[(-colours.count(colour),colour!=colours[0])for colour in colours];orders.append(sorted(range(players),key=keys.__getitem__))
		return np.array(orders).T.copy()
	def _share_stacks(leaders,followers):leaders[:len(followers)]|=followers;return leaders
	def voronoi(seeds,free,lead,marks=()):teams=(len(seeds)+1)//2;on_lead=seeds&lead;off_lead=seeds^on_lead;fronts=_share_stacks(on_lead[:teams],off_lead[teams:]);late=_share_stacks(off_lead[:teams],on_lead[teams:]);(even,odd),unreached=race(fronts,late,free.copy(),MOST_WAVES,marks);leaders=even&lead|odd&~lead;return np.concatenate((leaders,(even|odd)^leaders))[:len(seeds)],unreached
	def _erode(squares,side):squares=squares&squares>>side;squares&=rise(squares,int(side));squares[...,-int(side):,:]=0;return squares
	def _cover(blocks):cells=blocks|blocks+blocks;cells|=sink(cells);return cells
	def rooms(own,front):
		blocks=_erode(own,ONE);fours=_erode(blocks,TWO);threes=_erode(blocks,ONE);thickest=blocks
		for squares in(threes,fours,_erode(threes,TWO+ONE),_erode(fours,FOUR)):thickest=squares|thickest&where(~occupied(squares))
		thickest*=thickest==thickest.max(1,keepdims=True);thickest&=np.negative(thickest);every_block=np.bitwise_or.reduce(blocks);touching=front|front>>ONE;touching|=rise(touching);core,exposed=flood_pair(np.bitwise_or.reduce(thickest),touching&every_block,every_block,MOST_ROOM_WAVES);return blocks,fours,_cover(every_block),_cover(core),_cover(exposed)
import gc,os as main_os,sys
from threading import Thread
from gridbits.clock import Deadline as main_Deadline,process_age as main_process_age
__import__('solutions.tron.board')
from collections.abc import Callable
from gridbits.clock import Budget as bot_Budget,Deadline as bot_Deadline
__import__('gridbits.clock')
from solutions.tron.board import around as alphabeta_around,legal_moves as alphabeta_legal_moves
from solutions.tron.space import EDGE_WEIGHT as alphabeta_EDGE_WEIGHT,checkerboard_bound as alphabeta_checkerboard_bound,duel_territories as alphabeta_duel_territories,rival_distances as alphabeta_rival_distances,territories as alphabeta_territories,worth as alphabeta_worth
WON=1000000
SEALED_CELL=3*alphabeta_EDGE_WEIGHT
alphabeta_DEEPEST=60
class _OutOfBudgetError(Exception):pass
class AlphaBeta:
	def __init__(self,position,budget):me,*others=position.living();rival=next(iter(alphabeta_rival_distances(position)),others[0]);self._root=position.heads[me],position.heads[rival],position.free;self._bystanders=[position.heads[seat]for seat in others if seat!=rival];self._budget=budget;self._replies={};self._habits={};self.leaves=0;self.depth=0
	def best_move(self):
		head,rival,free=self._root;moves=alphabeta_legal_moves(head,free)
		try:
			for depth in range(alphabeta_DEEPEST):
				best=-2*WON
				for move in moves.copy():
					value=-self._search(rival,move,free^move,depth,-2*WON,-best,False)
					if value>best:best=value;moves.remove(move);moves.insert(0,move)
				self.depth=depth+1
				if abs(best)>=WON:break
		except _OutOfBudgetError:pass
		return moves[0]
	def _search(self,head,rival,free,depth,alpha,beta,ours):
		moves=alphabeta_legal_moves(head,free)
		if not moves:return-WON-depth
		if not depth:
			self.leaves+=1
			if self._budget.spend():raise _OutOfBudgetError
			return self._melee(head,rival,free,ours)if self._bystanders else _duel(head,rival,free)
		first=self._replies.get((head,rival))or self._habits.get(head);moves.sort(key=lambda move:move!=first)
		for move in moves:
			value=-self._search(rival,move,free^move,depth-1,-beta,-alpha,not ours)
			if value>alpha:
				alpha=value;self._replies[head,rival]=self._habits[head]=move
				if alpha>=beta:break
		return alpha
	def _melee(self,head,rival,free,ours):scores=[alphabeta_worth(land)for land in alphabeta_territories([head,rival,*self._bystanders],free)];lead=len(scores)*scores[not ours]-sum(scores);return lead if ours else-lead
def _duel(head,rival,free):
	mine,theirs=alphabeta_duel_territories(head,rival,free)
	if alphabeta_around(mine)&(theirs|rival)or alphabeta_around(head)&theirs:return alphabeta_worth(mine)-alphabeta_worth(theirs)
	lead=alphabeta_checkerboard_bound(head,mine)-alphabeta_checkerboard_bound(rival,theirs);return SEALED_CELL*(2*lead-1)//2
from solutions.tron.board import Bits as bot_Bits,Position as bot_Position
from random import Random
from solutions.tron.board import STRIDE as filling_STRIDE,around as filling_around,legal_moves as filling_legal_moves
from solutions.tron.space import checkerboard_bound as filling_checkerboard_bound,reach as filling_reach,usable as filling_usable
_RING=0,1,2,filling_STRIDE+2,2*filling_STRIDE+2,2*filling_STRIDE+1,2*filling_STRIDE,filling_STRIDE
_RING_MASK=sum(1<<bit for bit in _RING)
def _splitting_rings():
	rings=set()
	for code in range(256):
		sides=code&170;corners=code&(sides<<1|sides>>7)&sides>>1
		if sides.bit_count()-corners.bit_count()>1:rings.add(sum(1<<bit for(place,bit)in enumerate(_RING)if code>>place&1))
	return rings
_SPLITTING=_splitting_rings()
def may_split(cell,free):return free<<filling_STRIDE+2>>cell.bit_length()&_RING_MASK in _SPLITTING
def greedy_move(head,free):
	moves=filling_legal_moves(head,free)
	if len(moves)<2:return sum(moves)
	if may_split(head,free):room=[filling_checkerboard_bound(move,filling_reach(move,free))for move in moves];moves=[move for(move,size)in zip(moves,room,strict=True)if size==max(room)]
	def openness(move):exits=(filling_around(move)&free).bit_count();return exits+3*may_split(move,free)if exits else 9
	return min(moves,key=openness)
def _extend(path,free):
	while(move:=greedy_move(path[-1],free)):free^=move;path.append(move)
	done,ahead=path[:1],path[:0:-1]
	while ahead:
		step=done[-1]|ahead[-1];shift=filling_STRIDE if step&step>>1 else 1
		if(step<<shift&free).bit_count()==2:ahead+=ahead[-1]<<shift,done[-1]<<shift;free^=step<<shift
		elif(step>>shift&free).bit_count()==2:ahead+=ahead[-1]>>shift,done[-1]>>shift;free^=step>>shift
		else:done.append(ahead.pop())
	return done
def _mutate(path,free,random):
	turns=[index for index in range(len(path)-2)if filling_around(path[-1])&path[index]]
	if turns and random.random()<.5:kept=random.choice(turns)+1;start=path[:kept]+path[:kept-1:-1]
	else:start=path[:random.randrange(1,len(path))];start.append(random.choice(filling_legal_moves(start[-1],free&~sum(start))))
	return _extend(start,free&~sum(start))
class Filler:
	def __init__(self):self._path=[];self._random=Random(0)
	def plan(self,head,free,budget,enough=600):
		path=self._path[self._path.index(head):]if head in self._path else[head]
		if sum(path[1:])&~free:path=[head]
		if len(path)<=enough:
			bound,rooms=filling_usable(head,free);path=max(path,_extend([head],rooms),key=len)
			while len(path)<=min(bound,enough)and not budget.spend(len(path)):path=max(_mutate(path,free,self._random),path,key=len)
		self._path=path;return path
from solutions.tron.space import checkerboard_bound as bot_checkerboard_bound,reach as bot_reach,sealed as bot_sealed
from solutions.tron.styles import FULL_TURN as bot_FULL_TURN,QUIET_TURN as bot_QUIET_TURN,Style as bot_Style,choose_style as bot_choose_style
ArraySearch=Callable[[bot_Position,bot_Style,bot_Budget],bot_Bits]
class Bot:
	def __init__(self,allow=bot_Deadline):self.array_search=None;self.integer_turn=bot_FULL_TURN;self._allow=allow;self._filler=Filler()
	def best_move(self,position):
		moves=position.legal_moves()
		if len(moves)==1:return moves[0]
		free=position.free;head,*rivals=(position.heads[seat]for seat in position.living());alone=bot_sealed(head,sum(rivals),free)
		if alone and(len(rivals)==1 or not self.array_search):return self._fill(head,rivals,free)
		if not self.array_search:return AlphaBeta(position,self._allow(self.integer_turn)).best_move()
		style=bot_choose_style(position);return self.array_search(position,style,self._allow(style.seconds))
	def _fill(self,head,rivals,free):
		budget=self._allow(bot_QUIET_TURN)
		if len(rivals)>1:return self._filler.plan(head,free,budget)[1]
		enough=bot_checkerboard_bound(rivals[0],bot_reach(rivals[0],free))+1;return self._filler.plan(head,free,budget,enough)[1]
from solutions.tron.board import BOARD as protocol_BOARD,MOVES as protocol_MOVES,Position as protocol_Position,cell as protocol_cell,possible_moves as protocol_possible_moves
def observe(before,seat,lines):
	heads,trails=[],[];free=protocol_BOARD
	for(player,line)in enumerate(lines):
		start_x,start_y,x,y=map(int,line.split());head=trail=0
		if x>=0:head=protocol_cell(x,y);trail=head|(before.trails[player]if before else protocol_cell(start_x,start_y))
		heads.append(head);trails.append(trail);free&=~trail
	return protocol_Position(free,tuple(heads),tuple(trails),seat)
def protocol_play(best_move):
	position=None
	while(header:=sys.stdin.readline().split()):
		players,seat=map(int,header);lines=[sys.stdin.readline()for _ in range(players)]
		if not lines[-1]:return
		position=observe(position,seat,lines);direction=0
		if position.legal_moves():direction=protocol_possible_moves(position.heads[seat]).index(best_move(position))
		print(protocol_MOVES[direction],flush=True)
from solutions.tron.styles import FULL_TURN as main_FULL_TURN
FIRST_ANSWER=.07
LEAST_SEARCH=.002
LOADING_SEARCH=.015
LOADING_TURN=.045
SWITCH_INTERVAL=.001
class Loader(Thread):
	search:ArraySearch|None=None
	def run(self):
		main_os.environ['OPENBLAS_NUM_THREADS']='1'
		try:from solutions.tron.arrays.engine import search
		except ImportError:return
		self.search=search
class StartingBot:
	def __init__(self):self.bot=Bot();self.loader=Loader();self._loaded=False
	def best_move(self,position):
		if self._loaded:return self.bot.best_move(position)
		if not self.loader.ident:self.bot.integer_turn=max(LEAST_SEARCH,FIRST_ANSWER-main_process_age());move=self.bot.best_move(position);self.loader.start();return move
		turn=main_Deadline(LOADING_TURN);self.bot.integer_turn=LOADING_SEARCH;move=self.bot.best_move(position);self.loader.join(turn.left())
		if not self.loader.is_alive():self._loaded=True;self.bot.integer_turn,self.bot.array_search=main_FULL_TURN,self.loader.search
		return move
def main():gc.disable();sys.setswitchinterval(SWITCH_INTERVAL);protocol_play(StartingBot().best_move)
if __name__=='__main__':main()
