# onesrc tron fcf1b4d281
def define_module(name,is_package=False,bodies={},run=exec):
	import sys;from importlib.machinery import ModuleSpec
	class Importer:
		def find_spec(self,name,*rest):
			if name in bodies:return ModuleSpec(name,self,is_package=bodies[name][1])
		def create_module(self,spec):pass
		def exec_module(self,module):body=bodies[module.__name__][0];module.__doc__=body.__doc__;run(body.__code__,module.__dict__)
	if not bodies:sys.meta_path.insert(0,Importer())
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
def module_body():global DUEL,MELEE;DUEL=(64,.0001937,'Hfjn+PL1DwrjE+0M7gTgI/P4DwwF1+YKENsF/Pzw8xkuC/L0Hg/tDAkT4BAvJfIK3AMN7vTx+A4NMez5CwgD7N0OEgcJEwLy+QsS8Pb27+nyEcq/KhzaHez48AUP7h75/vP17ebtD/4LFQXp7AwQ7/nqJgkd3hjrMOkP7OwHCvHm3xAD9goGDRMG6woc9Pz72xEkFgne6QUMIenp4PXpxsn/CAwgFyT8/QcJCBXKJCUSDPPtEfHp8fcfLhYV3dzlCg/v4wUHDxHy4uz8B/P4DA0NDvTt6wsVHPfl8fwmBvfVGe8T8QTm5Of78BkP2ev18gj5DSDwEvUKCP0G/RYZ8AoLGA/q7Rb0DAj24voHH8DmEvP6+Pf6BQ/1+yfu+PcGF+vf7/f1KPgg6Nrk4/3b6y8KB/Lw5gv18wgmL/fm58P9D+nw+v39/vr7/PsG+vwDBPkEBfz8Avv+A/r9/fwDBAIAAAAAAAAADwLzFPUa6AjhEg4bCwkHFPMF8dz8+a8a7xz+B+f55+4f9PMbCfXx6gkOIu0U5tPF6O7j5DYICQr35e/x/g/qvu7uG+EZDvPyHxDv8/3pF/XqCxspEQwU2On3E+zmDOsOD/ALEwcT6O4S9PsSHxsV7gbdHxvpJRAc3hAZFe8J8e3nySML+AsB8OvzAPEK+wrqDQf16/MmFRIK8RL4+OoI7w/6E/YTxCILD/UEC/AX7O7V5w7x7PDw6/wcGBAS5/Dq9/kLExn/Dd3qH+oTCAwOEuL1/fgw7BYD5gwaD/XS3hMl/Q3t5BQR7yT49AoRJuoICgsD9/gRFgshEQnv+v/++gb6+/sE/AMCAvv8Bfv8/QP8/vr+/fkFBPsAAAAAAAAAFAbwEwUf1d7VEhUe+w/pEwj17xvl3+Pk4wsF7hISDe/yFgkc/fTt8Pj0Ghs85xHq/RUYEA4O+AYV1ePq5hTy+Arz8fMR7griFfLo8Aok6ureEREesB7zKggHBw7yDvYDFAv6C+7o+vLm8A0a7Ozt6QwTK/Hp3wr0+v8VHvYIESQNHtwLEfQKGAnt9hvi7Qvw/gP8+vv6/AMC/fz9/f37/AT5/fr/+/n9Bf4E/vn+/v7+/v4A5QcWCfcX8ujm1xwIIuIV7xT88OMSyxIKD+X39/UQ8hURG+/v8vLs9PMQ9zL4EukODvT3A/MTFQ4Q+NMICbT3Ee0Q9Pcg3Ocu8gQGFQP78PAO9OrZEBHZ6wwTFOfWH9wF9gr5GAX37CIKGx3t9A0RBvbx6h8UERn1+Awa5Cf6DgYKDuP59wwFChDADRT06w0J9xgdBfEcBRTnGRDx+/cLy+v6BgXpIAUICOYMDvcTEu/L8Q7v8Pf7DQr8IBTr4Qv2HfAb5/75EvPrLbXn9SDwBfcF6ggU8f4NGQvsD/wO3QnWEfgTD/YL7wf38+sMEiDv7hDy7uoZ7ug0Bwzz5+/8DfEj5PUb6hog/esj8BD86gXqKs/6F9QF6+4KDRnnCA4VIRgLB/4K7O4WJ8e+BwUbBxcI/gHl8hIHAwkIC/kM8ukYCP4K5PEH5/EUI+odFO3o7SshAfn0GvX7vfP1/fQHDevq+/wG5efw8AEPDPIeHw3p6RjmCQYZ+BkMCfjoBwwRDO726Bb4B/TN7BAO+g0S9QYW88/1EeLiDPnd7BkICRsT4IEJDusD/u8P8/QnC+4cCPTtBwj46+oHGxEFBTT+9vQG+unoHAz48gkH/+kD9A7yG/Th9QkREfr1BPIgCBQP9QcdCxcG8xQRG+4F+eYE9SQK6+zDEPML8Q4UBwTx6A7r3BLhKebw5xAE5QX4JB329goC8RISHg/rF/YWDu7p+P4c9hfm6vITEfz7PfIL+RER8xEOEfcJFhQQEuTq8RTr9P73CPvYHBjq7xkW8goX7wgL8Rfo7+Hz8QkJEuwU9vs0+gYI8gwTFvYkI+4Y5vPnFxPgCvYN2NAPCRcG+/v7+fboFOXkDuzuEQj07QT09e8V/QIXFvsMJfkK7Rnw1hHQ9efz7xcI59jqCuYd0ePuCffW6xUW0t7a5PLpCxgJ4tMjGyoSFwgNDxnvBSMSBu8W+gP9BgLy9fYFB/rxCv4EBPL6+/L38fcJAvEH9gj1Bvv3Awrw5fkT3eQVIgob3A/f7QIcKwcSBdjwHgsPB+T+D/IM5vjr9PDu+wj7B/z2+Qr48/v7BQT7CPn39fX38vP2+vP29f738fH49fP8DhASxfYZHtfo9PIQFe8M1NIIEfkZ5RQJCvj6DPbQ8Qbq8PXa5fkT8Afo6RIW7QfxFvcXxOoDEs8n9yUKAxD57+nP7uruEvoY6O334vroGwoN7w8TEPEKDR4R8+7E9P7n6g69wyXR7ubgHCEd+wkM9O7iHu4eCxMP3hT6KA7x7/jd9OTtKuUMEvTm+RndDA0V9QT39Qjz8Qn3/vr89v/3C/f0+Pzz+/gH+PX2Cfr2/PcE9AXyEgf4GPbf3rUYEgkYDfELFwgMD+8JKdobFvPw7BbuGB3v7hbdFO/q8vEH8+7zChAe8fvxFvr29QXkDtQx3uoJ+Q8LD/bkDwUPAu4K8vHv7Pz89PYOEPD16/EN9fkCB/UF9On48/0J7+398PD3BPf7+goC9u/z9PQMBPT5CfQM9fv69vIK+PbzCQL6CPj0BvbyFPTsH/zR0+kX9ggf6g3qJQ3mCR3sIhzS8esaIhkNBffwERrr7O32DgYKGvvo5u3nB/sMEQ7vBRcgB9/b3hf9FA/hGSweE+0M7/jq9AITNAQp4/YT8fsQ+eL56xIN2xX5CPf99fgJD/bv7hPy2vIUDv3nGPnp4Q/YHQsM2SUB7eUb3gUJDfIFD/gE5hwXCPIMD/Dk2/QOFzT78uYPCRPp6/AcERLd7e31+Pb9GgUKGhro3/Er7xYdCfYN/Q7nGAnu4RbvFRIH2NTk/OwMCRH58w/kGyDqGBIYFgb25g0TIM4DFhkYDAoC6xP1Ddnd7+zd3B/38BoVGBbh5xP05+zv4fXb5QgL7fTl/Q4UEhrp5t/uGxgNCwwfGQQVDxci6NnY6fcLBQkR7wUTEh4d3w0fExAR6swZ6Rn6D90KCgcK7+8d9vnx'),(64,2.187e-05,'qrBTLG27l0ayDNzes9XO0k0Iybezyg1FvPEwSw/DJ8YiO0nBP03A2N/sfxb2DDt3NuftEbzn9dYUqGurSw5HKg=='),(48,6.053e-05,'xCgNLDcs5SPgBhgtOM2+FcwC5fSwQ/wZxDPWETL40hXXNTvKwdsxUbnQPv3X/Bju0+71DNnxBi0HJyrr7d+1rO3r2wba5+vYRQcbqykO4Tzk/A/LER/9GjgO0icgLiPbNMfN2NEI2RXY28UGxwXayKHh+MIn7gY4JN3t4irxwCMT0ibiDTTz3x8H7xPOB+AJF/733+kfBygZFOHjJxAP2Brd4RMkBuTz3hvr+RX2HAq+Cf8s6Bj+7+sU4+smAy7m2ybV2konuNwd9ucix0Ph6DkEKTTC1Pvd6jlAHMYmJNsxNNK/IeO02NrjGgQi99Qg1/L8OBwLCdry3TznI+c77ArTEc4C1dorIPUaDsf56Q8TAtcWGyoF3DgW9xISFgsbJNoO2SYn6THXLyUHDvktExbMB9cl8/0ZIww31hYVNRg3LRgxpBX6w0n34MLjHDYmNv7XTNMYBMjl7cQOxOPdHt/UG9IY3ukS3xg7C94H8i8pJfw37+gDKjNE9NU1KFUf0i0wsCoQEjg/+eg0Ei/ZKRn74DzXOPi6OA8bHOLpIyzsPN0X7ubVJygNx/08ATcq0Dr4Cubq+skbIRT47DTA99nXNuPWySIgsPfER9K8UtK1BkzYOO/72R7VGUsS1i7TFzpOzTvlzbY+8DD/OfsMIE7G81Ua7f5OGxr4vcjMQwjSI7n3q/vX6DcI8Nwo1jPZ+gYX5Rfq/OLrLOHPEPErwMzi6eov7AvKNt0LBNX0z9PpLP4TvvsD69XbHjc3FbDVONQryaooQMi8BT7tKNE3xrQDJdU+3PwdJBUf5eQuJiYE1vs0mhszE9/nuvhGAZySv+gG7/XfBds+0rJU8N6xQME1F9KZ4MvUUvQl3dfYPTq8BM86MxwFKD2/6sLOKEg+6MOoNN4h6rb33SkBIAOqGhov8jQgCvrx574k0tTeRyU4KMk7zEImryP2q+DkxOI81gDb400eBOR3GyDsrTPQ5dYxmssSKx/HzeM49AYDuc3Z4PfJCBr9HhJJE1nRxD7JKxPn5+jQ7zbyCe800N0M+Br538vu2wMj6+Y5P+zg0ygsyR3R3PDh7dTsJ/UW/RnzsDD45jIP+S3i6xcKGcxF2zcgzAsUJeoVJQgsERMk2xsyBchA5dn88+QuKhozLwjbM/glHSbTwibHKxP4HffT0+YTCNzk5/smPBkmKO03S9Qd7c7zH0AQy0772dsUNNrgIAclMb0mBJscHcU24Ni9yAolNtHyKOdFuB8k+s/8mt28Igjj0+34SMtA5ejDFUDJJa7hQTs30TsnBRY/3D9MKzIG1TmQ1QVAJyE11OjawC091CDSwy7XGRPjHgq5/ToiOuYNOQQO+s7oXDkgMbQiHCPM5DcT8C8VJvnbHuXpP+kn/R4Y7NID6Es+20LcLh0s2jIRwNkrCR4Q+9b9KgfSPDQSA8zN6wPfJCE/H/PuytQFECfKOvc2xScG2MYZOiDCzP8n1eQE+xcN58M2xunjOT4OyUMpIvUUyvXP++j6IvA1ygrxw/H6W1Li1Nw/T6c7H9XU3Rn3KRE4+TEc6REj5e4CNhjp6fzfxgfmEM3z5gjV8DUi3+TnL9wbGPU7BighvA//KNrn+xMuFxQ5L9MzNNrVxfO6zysSrggb3xoaIc80ANH22yn93ssi2+EmIBXiOgQOu90oHRsJLOoD1PugoBDg89Ac6AQ3HDPb9RbSyOpCGc8d59S/0RH710Et6unMKQPaINQoA7kvx94kIh7XGr40BvnFyC1K1Bb0++kHqDC6FgwO1hQCOeQnMBfazZbFKibUvtKu2Eir9h8qz+QhwN38HtEr0v8t1xrPxN8w6QPWLd42Jig7xt0gr/wqBBm6B9MH9hkPBc0cniMb8NmsIxwW6+Ug0tUj0Ae/2yT/HuTQBSPjOBMDOCkn480atuQtGBUU6Ssk0d4JxuL1IvnH58Y2CPDqGvnz0Rwg0ODyTRu4zTTK7+PRKxIJH87D0OPiLAPP29PtBiTpyyUtLccdwx8qMBQHzOEaJyzUAuj1+RPXA/fG6An8Hgwa0fDv4+4X9vb58/n8+fcIBff2+fbyCvIC9PX9/QX1+/T09PX29/b88fz18vL1/P0DAAD8AAECAPsACvQAAPkIC/T29ggABixK86mtK9o0MAEn398zGhY8Axs3C+4Ivzvhvx3H1OET8c/fWNzRLyEeEDcJ1PrGvygr/MLt/P3e5Mzu49bG0xvv0d3kR8jb70P85B7Y8CMRJv3izd71BtbULxL87yvazMjVI9kYDdcMzR41A+n38E82FQsa2fL89/QN5TDp6TzlGj/TuuLEJyTYCBPyKjgSNEn71SL3NgEQHR30KC4h3C4bEkk5MubFI+kmOQIL+lsiICr6NDPu/tfX4UTe2eXOHkvLOCbr6xrCNAkjzDU2yRz1/eXR5AgC5LTO8TMdKyhL7/gYEqLb7jww5q77yPvM2+Tr/N7j9f0e1D7uxMzMwyAt5DPXLsfURekF7MvPxyYas/us4OTe/yapzM8t3N0rPuUuZTgm69eY1DjYAicD3DRJE/nONeP4SNbdMrIhyqAGw91F4szeB9rdA8MtFgbV4jUEyx8ZHvka7ScfFxL0vcsl2kXrNhLBNc03MvvXDU4d2CgJJN0X+uAeMPUSHsc62ic0qiAtJjzVNfgc3CwRCsvj+TUhEtkEHJrSkvIMLgUTFrwavMo57DbQH0sG4f68SczY9NXWEwckJcAvGiAbT8AZytbps0IaPu311y3rw+na1fPLzvPlEbKe5NbXwhVA2snKJ8gh3b0fLy81997yr97qCvG4PxcGyuCuOdDpsiMmyyIa2scf3TQe+x++1y9A3zX0xyQKNPU7H9ExRBjdFM7mM74z9dri3ypMtQbgFk3lLuEQsBYWCePB3b0e8dBYJqvHvgmW3Ps2yvbT1+PPIsnvBNCnSSwNPSzM+c/gwTG9+zQqzUkvM5sqtOP95A7qnd1c7y/PBQW3GDHWQinapzEbKeYgvx0iGLz16s8p9kK83fQWHPkZCskZOC1Rw87jrSEzM8k3JivKJRw9E8sJ5rkaPwLJz+v8C7FR39HfMUbO2vAt1PEa7M/X7+EjyyYUxCHxqDHNEAzv4THe+SfI5i/oIjbJ0cAcReAR6Aks8uTl78rlNh8b7RM71BkcGCHBwMEXGBvPNcvpvgXWOuXh0UFF8g8bpeX6PSIWIUvawyrQKzm24yDI5kQa1OYK4O3QuUgyER7t5vWo8kMczS4/qs8l2kEOvt/Wt7X5P+bg0aHdPPHb3jSnDOGs4jvjITsiNNATPNzi0N8Vw8lJBUf3SN0pQvcc3u73Grar4B3Ey+PAHjIyGeMn4MnYDCWzLLPrJSz31M/BMgvMHxPOy84kM7usN9VBxbUoDg4YRfos7+72zUPxJjfi/WTL5iLCzhB/QjMRpTiu2R02zQPXkh7SHqXOARkvNRr31NbSGbcoySyq5j7KEd7WGtQr8MYLJA7oG03BCdAaGPYhIsnPIB4ysCAq3dPjwR8E3GYGDkwVK+Ei6PwbFyTyE9zM9AvB69AzGubtEhzcHw4g2OMvE8wSwhjF4P8PFOrw+Bgw2h0ZIk8aAz9C7skfHt62A7rV7+W+2/QHtjTO1hIL8DgxNjHfMdPEM0nSsx7FKBEpVxQ2BLTWqMb62Bbj8bnDIiE+2t7qxibY6yC/KCu0zhbOPdLeNOYp+RhAOULuL+Tn5bsHEtsn3OY31awyIDzEIj/xzu7S4OGzC7uzFPTXvh3PLMLfNcG8KxrdSCrc2awGz0LAGBHx2QrP3DE9BjUI9iTKM/DWzyMpwQtBIRa5zuPu/CkRRRMmxQkqKvkGuhLZJh7a4d8w2+AcJss4xyUdDvDiHxXeNfAN+OIsDvsyXhQpuwoPNOTpMDPAQB4g1VMQ0+hGBuPeER/1NUIdByrKHtwRMBzV2b5FETDI8dsyDwnwIyWYJPQtDLYNoub1HCLLyMH13dzA5zUS1iXQCvtBJFYR6xAgPVFK9CQj9/s+H9P8z8TRdvDhR9jrx+vT18IFGT8s7+Eu0QfpHfX2EiEcGdf65etBJCHc4TccIioMusm3CNr4yynqOu4uIPAHxKsj2hPgNcbI'),(48,6.983e-05,'HSArFqk+FyNLAxMhIw3TRecDCd7w0/wiHwbo2iE74B7lENrvMeHmMuDeOvwX+tDLHO0J8RcV/uPMweTcyxPO2eMwFAiyLbVWzvnTPM4yIPNNA9FBtRYE5lkYGLnSBLrkxifWyzzXDRM6OMAIF/nFpU0z9CgYGP8w2EPVGR3FuTIbPtkn+O/rOef9FfXOICUR8/3RGrkd/ComHNj5GgXROhQg39oSEty++9rvBxQG1PA6NvQlH+z4LCHmHRYk4iHo4+Et6PDZFjfICPLWxRcaGBj7w9wfMv3l4BQu+QYMyekk6gUuLyzWy+HqIgkj+SYm6vD81ekm9w8k9jXhGd6YPxMkzObm5A674wP0/fEp2dwgAiL4zw8GLiYjDxgZ6dgwz9QlGy333CkXA9MI3QM4z/DYC8nt9QLCMdvY8BcFMzL1+/rXpTE00w8EQUAW5dk37v0EzufNAzCBJw3JMRQp3CPMWtbBDs066Csj+xEFQTE5IgMz4/8G8un74dzU7MTLK8kq40ElMMsSCQsqD8wyEioD3ye8JAPPNBYWLuDgFCrb5yvM1OXqKdXh4PvRAuo16z/+5R3oBkEqKNUR79rfLS0h8tCdGhTYVQYq1h/i7i7D/tHqCh0GKN7jG83d9Cv26RYYIe8H+d3eDSAGK/gHv9Pb8xwl8/r46efs4BnRdiEoDsH7t8USAucEI9wbCyvRKQPvKuXcA+zL5w7SIR0wq8EbLO/jDigm59YXBTv7y9weJgnRyPwEIBvjFSbPG93dvvDK5rrYxbccBMoeyRU35ED68C0M9QTu2UEb39C9GBUv/EPgUiTT26grRgL2AqdJIuMIOh4T/zI44xDZHS7mIhDkydceGCPTsQfVIt3m4eE3+yvTIhL7NjLHEOgZ8RjSMCwNGc4w1wvkJMj2JwXBM8Eb+M0Z+v3p09XnGfEsIij0+9wpK9j1LbwC5dAv8Qv58/oZ5iomBhIHERrwHOgd4hvn3OYZCtXf6A3Q9QcG3iQH1/jQJvQD4QgV9uro1SIXwQv9H+/j4Rnh+B3R8ekb4D/+GtM4vQbs7gPsLik4EwUyIxkn7/vC6Bgf1woU+rvTysX5QdUa+CLRyB7Tuhnb7eTo468u5MpJ5vnMKBgs1x5TA7nduBz+zj4kMzgkERQ/zQfsI+TPu0PIGdgCKAU/E1EUDMLg+Pkv3g8l1DQk4xIlPNIqHOm/ysUJESodwMkbxQbTLdTU/CwODbPv0C5Q5N8f3Li2v/AtLh8y+9UFuVXeRQMi8woHxrXqT+jhJKgiEuUaDyIp3tJBBxYP2iIR+dr/3uzF4gQwIRg7Jw/NK/Lm6iPnwd3iDxs59gcr/sz20dAHM+Py+cMY1AM04wlEJudKH+YOGCAc2AQUFB8bHxY8/Bk5vhv8NL4z9O4F4eA0JNYyLzIrxjK/O8sDNAa7DtwZBuvSD/pOMDIWwRovkwY57//1HSP2CuP66Qcu6ccV0QIvAhYP++Ab3CLh4z0e8MstE8/MMAfm8D739hoA67oV0QnqOhcExz3OLTUmtTon7TXaK+g28JYUC88O7cLQOuz7wOWzNwMiVxxGIR0u2dYRPrnLr+Uy2MMZzQTL9rPb8NQH0BQNBDfHJiBnudDIrMfwQ+reGjLRO/000RvNNye0/tngMB/84bYyFEgSCzlNKh4JvUEOBp451jQBLwe5sMsx8tsS9v3LyO/7KhMm8Okj3c6lCN43vSsHNOUWHecpz/lFvkC7BFEd1shCsz7UJg/J8FTX5fYl0RNG9sEGvj251AgxDgoFExrO2Cou6YYsEBTc4b0nyTE3BifaLTe/5zz61SPe4v3i1C/fR9vvx7MuDTUkwyPRSDDfFgjZAeWc1uIJLBkK+zogKyocKcSnJicru9X1zxz44QUYI/If5v3f/M0ozej70TQlCC3PDNUdB9sg0fLWziUQKuQBMQcvHcLWCMvHE/rk2EC3NCtAOtwzLkbiQRYJ6TEH2jTwIOoP4P8JGbYQ/9zl4d/tEvvvWRXeECbrG+zM9C7uCvEH0CLpFfZALAf6Pg6+MDclxaL39vEG/fn5+/X6+vX39/ID+fL69/X4Cf38Bvb8+Pn18/X59Az39fX59fj4+AD2AAD4BQgACQYAAPkEB/UI9AEA9Ba3yUPj0/S+xP4hEibeyyoJAwncMdn6Jx3k4bkNPyT8HcrT5cS/Euo96jwEvgfCy8XU/tHf9ATautvc08YhLSAk5jIH2iMm5s/6zx8c4h740vwcF98b/OVMzjTh1d4MSNzVujwK6N8o/uNC/CMGKixL6gYx1uv9uR8bEhsx7ZzY1+Dczujjxh01/Ofd3Okmzh/+7PHb8PwqLhcVzxXp2QraI8DoGCHyyQf23gDj9tseMSz1FNwc+yTTGSMl0BMnGsA8Lug3I8Ie0QPpNeXQKwn1/tkx9dT+FET07a3auiUG1uPmJU4XI7Mt57b23Qcnzzjw9NoHBgUN39LSJNkf0BnR7fLkPBQmycQIGiAkIhDkLfsJ1jAI/iUZExosIh/Y4PcOIevsKhweGN8UAxH4KjZFDQo52OgH0OMP2TDY4VwOIxnl8SbNKBwgBswXtOMh1dr9MR4vMAMQ7eosx/DL67wd7O7n4Skyy8QOKAn1/C864cvyz+YSBtw33sz32N823jct4h0p6Bq3wAsYHx3m+MsZAxPgIToDDpbVlSXWOez0DsQ5IcXzHDjj6ykDJAnsUTzs+Cnh6/jTJLgO5hgni7EL07sOyBofLBb5ytQbKODo3wLlFd3sCRQ9JwnEH9wcpA0rB+MwK8bs7+ELAg4SOj8gMAm75wULIhgzMvb4EHAoJhwuF+3pFgrLBMPgns7rPtkL6CS0tQ73QRQXO741tREytdwN8eIDQesTPPYq9zIT1DQHpcfyDR++4S0h4CdXwdom3OgvHDgfMvzKyuTi6xMlDsAu3if2I9cONLsH0+WsAy8y3Rguy9TXICvz1v+3EdXO6/oE2gjOCTjv2SfZrSAh0dzxGCrr4ij6NR46NtIpxQPA3tfh9y2avuP1HhpA0sIu+O7b283z4cgV8dv02tjmrw6bEvoO1bMhO8XOwNM3yR/p4skbujfoDwvb69rtNDQK4dbUFP06NicgPPMrH8UyLwsQI+jEMzHdwhAgD9XkLBQV0fX478DP3Dgc5OQxP+zl+9zT0y/c+APgy/XoCM7r+C3a4sn17dPsJTcb2Nw2LcgqNdEu7OvqHzbzzxLH5+rlAzsTAfHJHt3f2fNCpMzVJtIPuuYh3tQO6NTmMcomLO/xJCLKBDPuOkIl+8vYKuHn2R7nHxIm3Ao/7CLxKevd7fMf2/X37x7W7tDJyWsgDrQVKy7k4fDd9yEgA9TID9wPQhDO0QcfudQI2TQkNT3d1SfDLxQTKRXLLQ9GC6vvx8Tv+uoW97HZ1TZB0jHJH98h7eHlLTW2Owof5D46QvHGETgZDtj0OuglC6jhL8YqE6fgRkbPDtoL7tz9vww36DAl+y1A7Q7E2LHY0Nzo9OAe3P3tygfn8s34A+vk9uMmGfnrHB4jDR8iCPXD4tga5dzcCOj1CwkW2ej8CM8Q2N316A/n7BP4Mh8s6B0F/cgj7ejcILnr2NPY8i/c79/VMCH70s8rIg0RJELjJiu8ygxAyUHdGsXWGNTUv/u/9LrFFd8KtPnuDE4r7C7O0TPEy7/MwSnMHC3uUfYZ5NS36Acb8CTnKDsLIDS40tHnHB3P4NAl59/IJxzh2yb14PHa5ywx7rbw9e/IMzEd6eLzJx0pttIfO94EEB0N1MMMzCQY2wntxTAtCSEw5B4mxjAdsCso39AgJBDN7PbL+bvyJRbf9e/GuxgTsg40CtjS9qcEJvMt3+ngNNUe9tQqFS0wH+8L5j7g6wox2fcXKt+xDuwZQR4eOdzb6hfa5wpcCDcQIUUHNzn79bwLSyMgLzjRFCm13NWyxBinyPUpJ+5AzwSsEDXbxbwLPJ8PqT/8KD+gNs0uJ8Q2FvMzzDEMwgoxHTjDA7PrEg+vNeTQ07/qGT/pyqs5rc/QPckLDhApvDzNMA63Nq0z9rPOGMa7SPWq4tff9tgqzuY15PqtB+IOC8QczQgI6SP2rtQ7FMAu5ai3'),(48,6.53e-05,'9voLE7cP9RUJG+cuLPIM8CHBv7zwFAMJCrDa4eYRHA0VvrzR7fn29u0NG9wRDPzrC0IgL+Lt9OMS8ePuKfkX+/P4GuzyfxHsEBrg5hshCxT4HOokLREKEe0kExwX6vH6F8u1CQv19Rfkytj95uYTDAbx6yTSH/v17SUq2dzw8gQT2tkZzhUGFPAvMM3hEO/oCtEmHQcJ7QkO7OvjJhL0EPny8A3e8uoHBuffESLrEBMPvcHjEg0VDR/b29QODhAW8wUF9PH09PPw6yT1KfDq6/bI0tHeCfb89DdA39PrEQzuCyH1LxL87OY+HdIJDxj07wjzKivrGBX4BwrbE+D4EQrr5SZHDRfzAPDiItfu6/0E6QcUHL39GOUuIuMeFQ/0+eflN9AKGBAY6+PsDhjyCysoKwXF5vwK6S8l5ckb+PME5/TGuu72DhDl+NfqEo1Y+/wmFuM4GAXwIBkWKB7v6xfJL9X49BP6FBbeEacTESHpGR/Y2uIKEAviDuQeHfPp'),(48,1.697e-05,'HjiCf5a0b7/LwDUnzMxGHjzrEbnaKqS+8MO8uuMiXbwTRCuwYsUoGp2cINFfJdDT'),(48,6.843e-05,'6BTnvDnPzvk3COcp8DMTHzb+I8vS4f0PHAfl7OzmJhq/0OL+3DLSKPzw4APpBx9B1M/99NUO+O4H3Diz5eDXGxTm1NrWNC3bz/rSBerfJyQfA9rh1joCFzPr7NjrzxnNMSgRHCD9LN/MI9T32gOb0uP0AsEw5/op5DbZ0RPCxy8E+vf6+vj39/sJ/AcG9wP1+vsF/Pf1/Pb7+vn69/j2BvX59ff6+fn6AAIAAPsAAAD6+wD39wAABAX9+PcFAAD8IyVEEN8m3LIsCCAsFb+2Csz7HQ4y4gTln9rXFNANK+YY80ot7NblJM33Hwba/c8ZLhMLRxIY/BPfrT/GvNEuvRYd0hIZGSANBQgZISQP4DIfBQ8h3iED6LnzKNMqHfLX7C4qHSDX1iMcIjsCJwhN+tDdCSjsFPn3FCwFMyAwUd35+wn4A/v4CP34/gL5Avv7Af39+gYBAvoDAvr4/fj6+vv5/Pj4+wD6AAD/AP8AAAAAAAAAAAAA/wAA//8A/wAAFRTr1NwpI700+M34H9Y5MNYF8L8tNAUi6+cUsuzX18oi1RPs8S9F5xAU3v0n+ic35e0LzzXa+ycJMyTH9s7R0OjyERfTJtHCGPzU5Ank5CI3+9Xe9Sj56SoRHufe2Dch9fTT2MTSKBvY0uP72v3E1bsUCx4T5QIl5TnbNePQRQ/uzSsaHyrh6/L32837I+4PGQWxQ89DBtku8CQZ4MLDHCkY6NsZ9Bw+IxjLA/H9ENjQ6ALUHej7zNhD1OU2KtErINgs8exEJ9nV9dkZ+BEUDin7I/TnxgPQLx/TNNYryiUbFMTZ6d3dQgsxtAUO+u7MFScCH9X3Ae4zNRkjDikZKPD0+xwk9eEt7fc4KtEiyDgaBOQQJ9cDMRwjztHsFfTmyxowJ+kiNuHfCQX2BgbmD7rHBssuCPzO38InJL4mwNotFNstC+AkHvAHFMUT5xrkNP3G1Cfc/TMMJuvb4svb1Q4QQc397xLXAuoeDRwHHh/TKvvlKfcGJSnXNg0gJj3kPCMIKh0U8h4oBybd46sNKkkF0CbFHwXhoC7X5BIcINDb4DfGz84P9NEgSAvnAjzGEj31Gusd/ysfEyVAONBDChkeMws8NyHS3Prv7eLUJ9AS/9ssFdD5LTgP4D0vxjPOzSs75RIT6do3MsoCCfstHhvb/tzT7ATm2B7nJwfl5+hB7fLtGy7cxNsG7DHP3/7SMAMoNSwY/9Qy2hYExrsjGeIhp9rpEysi+coaCi4I2uvR5xEyGwT40PEtC0TKIS3vydS+G5rM7bmd+9avytIt8AkDCtvOKPsbKenw7BIktuC71SDF2j7k0CEm5/3R/fQ8Qsb32hMd9jPoBBfQxy67wBMxL9tL2tTU1AYxFikqFUK7/dvdzCH4IzkMyyW57SzKMtQn1csd9OLlHhn7JfggIjHE/hEnAwe7+uEgQtonTSjNJufY1NHpKtYFENQY9y/x5fsz9undBhEk2ynl7ArwwxwgIRH7C/Lq4QgmBQ//4Ovu8gsR2gv55xbrCBUp6D0UCNw1z8gsBasLCvzCJyvt8Cv9EsQS8/wvFrrPyMQcJRDUGxs3877nG9IVT/sl+cHQ5uv7NR8YAhDe19PZvSE2OMXu4PPkL9fEz/nfziER5d8c/bwpuEf5wxzk6eH16vjJ4y/Z0eHCHTfnLMr81AqpvNot+uLaCAXR5zPk290V987F7tobvDO6JhT3ISDczyfSFfslOLbxCMjTIuAd3bkF2tNDvxEeIw7wziHt+vYFHb7T5vTt2hv+1iIZCEX3K73fJibW4OK32xrI99MD8skVPhD76STiJ/3P+dMVGOwq7tDmwTP33ew/Otv1TPz9Ct7J0Qn2HMURAhMyD+3Xysoy2/g1NSLQ6unbwPcVxBjw49na/9Y90g0DsS2qJB7WyhiB0e/aGSWv4ehLDMr9Qwck4iYk/uAY7Psa6C3iEsnvORvZPiMWMOPUFiQGNi3YLw3eMPnFLOPQ/eWp1NQpMETwNfDh4x7VBNAkGMfaASH8GyHQJQa65g73xeMaKcws0yHl7ysbKNo31lc2998z9MXaKg39KTX60/zZBuQXDxUd7sk1BSodMMHb5tz7xQUbBD8uJtgLKtvw+yLlOuAlGjFY17wyu/GpO9JEOQjpzCHdyeQZ+uEn2ycCLwre5roO3y2Y2Tjl0ezIDCs47isE4PzMz80LBs/hBAQd7CPnN+7vTdTw7S/H0NrPITIJ4TPaNx72MQTaQOEN+xu42tskyi3PHbUq59Lqxxg1yebP/bIILS0n4/rGyhD80u7NsiwQ3dgT0uoa4yrNIxTwChcrBNPtKxsC6NUNJPnaHtjYDvckMSHR5/Df6RwfLB7kwATv+vD2y8/56S/i+uYzFtcP8yfbKs0h+DTzJLNBFPzZDfIk2xpC/v0t0s0IyCowJ+jgy+4YCQ3b4DH61SYM6dYBR/nGBtAv/PMxEPohDQY52R0gOBX7BAQCBPn2Bfv9+/z7Afv3/QP69vf8/AL5BPv6+ff3Awf++PcC+gMCAAAAAAAA/wAAAAAAAAAAAAAAAAAAAAAA/AT9+wf++voG/AX69/f49/34+vn8BPn7+gUD+vj4/vv4/fn3+vj1BAAAAAAAAP0AAAAAAAAAAAAA/gD8AAAAAM/oIwPk+TeMGwPi0PzhEhapBe467+4EtRTC4e7i+MzX7yzCPuawHCvO++r6rQj24TwH/izLBPzE8BHkNgwd9b/bFeTy0t/VI9/5BSHX6O7I4AzeLB7r+hbB1+7gztf03yn6EOMdJxnttPBC+hcN7vgR5fYlrg4J8Co0/CzJ8eHcz+joCtQr0s9K9B/dKhXZ5BX9GimvzAvDPPPQ9OgcJx2w/gkbF+gjIzof1wnC8A7T1xjz4c7wFO7aOgy7KSAYJzz16NvvHdsdKArLxjD7zji6Chsj5wgJxD/HKhi+FOANtPjETx0aEgogQij5PA0ox9QfCdrQDhXFLvfJEtHjUuLaLCbv4j/EoDP1v9/4xtTr2fS94lEy9w9A8C7x1N3R2+Yru8TpFh+pEB7R78QI8Nu20gTuNQgGz/cs4E+90HvR8/AN7wgJ8+71CvkN8/L29Pz4D+/79wsHCgz89A/57/H4BPT58Q3v8PTxCfj68fb3DQwEBPP5Cfr28gv18Q7x/M4U1Q7ms9kHCwwZzQcMswwk9s81vubyo+TD0aEi7SzMqN4wMRy/5ELQ4iwEMgcI36Ed9S7f//IjKNnp0T0fGhvzy+u8FBMtHzcPNi4oDTTr2AkpEdYbDQ6BKComxiDnxbwfGjfzt9vlSD/FBMb5pvn3z/Km6ub5vNkgOyAc4yEsPivoMd4fvRsp+dtIyT8lHNH2tzox9Avl0STs4vbNFN1LFTYSNe66Bi/WIvMtChYnwN8JIdUF9KERQDYI4R8eKfInEMwz6whZOPHvKcwgHusg/iTa8Nr+C5wd0NPbGyDWO+PhMS3MzuwlFPP7Nvf4Ng43DM0m+fUcMr0ipjLZRubHISndCSroxt8J5BLV5Sy3Hwb4Hu0cC70MMhBK6MwpEu7oGMLouggWIyHgEhDrE8EkJ/0q7e331/YYwSEjNBfUMjE4zSexIEzXENIjGdnNEOH9xykoFgezMdkX7iDZ3uG82tJAEN7uHczB3gsn98I+MswEPRXoDNrOtxxK8Bcu28Xk8MCoMMwHMQw43sgWKzAN98s6Lw0GFcPfIdzAB924NLr7H8od384twQXzKhC+8zwwDM7t7AvLCNEk7d/OOzgY7OsY/tYoFM8L0Q3HDx4CLPkkIyUTER83GiohIBIlyS/jAxTk6BbHFODCBisCKSbJFPEU3uwEweEV/Pbg0tTMOCmz28ge3dghBuQpJyrJHTz2zwK54e0j7yYgONngJ8nG0CO3zRfSPkUvCPYQCCEr8SEM5PLk9dY33eAwtQU0KRXYM83NLRfSvfXe4+kUzAoz9e8ZKR/13qQuLSEyxuzjMtvLQCTWBzY+R+QN1Q0BxdIw8crKEgodxkHIxzPt4C4gDR8kzR7V2SP3Ij4V9Ncz0w7YEhnJ+zcc+dK8+OUctSvK5ui/Dx3hHeTm8M/1tco4HfXhJ/gJ2c4U2NTQ3UY0'),(48,6.873e-05,'vyw72a/CLzreMdjG1RlEGOT5POyVxQndCxPS3O9EL9IfEszdJMhEwVTuFSLDSkXdJUFD5UM20y9A2DsrPQpEEj8RNgoTO0Mn99PH+8rR5Pod1yImHs0St8km4ckh2eQj9vQH+Pf3+/f1BgEG9vj8+Pb3BgP39fb7AfUD9gT4Bvj6AAYC+fsAAAD2Bwb4/wEC1yk9ztUKzVvn4BSuzS247xIP3dq2FBIfCMPXECI+NMtKNsw7zSsttDMW5c301CwSphnBLe651DXo2sCqH8oiNNryGMy/ujmHDiWkGBsNPpkYSeK+EL1K2h3e2CmjzkCy+QP9/QT6/P8B/PkE+/3//f75+gL8+/3//Pn+BPv7/vwAAAAA/wAA/wAAAAD///8A3DkR6+DSGKsVM+YjMt/QEAs5JjIrKr3g+Rcj8NrO5NoeJTQ0yivW0zBBMtky6fElPeo10zji5s0YTs31PubL6SaaOdAdL9/y/Nczwbs+ycLXEhlH8ijp00QNKQWx20AwQtQ8NSJF2i764twJJ0Ia4tPgzSYN2yAk+tc7tDzNysMZ1M4xRbktzb5C6TLeM0glQT5APTjo0yLnKzE3LzQjDy/UyhzA5z0sBrYs1EPM4SzE2dzHSNUgJsc5Lwg7O6/T1dJZHjjM+N7OL0TWMM5CMxjGISIt2jYqCCfsLsAlHx8SDgrcCtMv6PjZLO4oRuQ/LdpyFT4muDTsxaLLOt4dDhqqKNYq2iwo+dEuuvP0wdC9MOw1LsbBqvolyizT4jq0sDQL0La3zkTUmhqTM7vTOSguvb+rxCb2CrHKPyvoL8oww77kye015A4Gw8nZ2RzT4dDSO8Lf3y/ANO0h9ze7JAr2p+IqLuUoBBoYL8Xj1djc68z4PRUhyT3P2NLURNHiRe9WCza+2yc0sqTuxwkkBvCuEwrT6eo+/hgsor2yx7HmQifNL9fLzdqw8ijZwU+6POvsyCw3zMsU5Rc/H8VELCzfGEEu1ShICuNHt84T39Tb2RNByFkuzjrixDvDOuXrzoM7RBgW4dTe1j4WzS1L8OcJtc6vqhj2DCItyiPDLzQR4AXeCyLvN94H1AwtxEve0rJlGDs31jPZEjA1IFLDvdbWOAvi2zk++jUhwBrB4bcz6MI43fHBTTX02RsmN1Hi4OvXJRK28UkS3r4mIPAuuM8iL6QY1yzS+v2Y2D4xINYoIjHk5doV7DcivdIf3DBCS+NMFuYt8zTY3d4uIr023PG0MdUt1vES/LYXrQo03PbACC8vKdVIzCATvi0fNzdFzsVHDRgyEirqNfAVNdES1czrEDIfCzocBDTq1s4hvTc2CM7UPOFQ4L3KJunGQcnHBOHc2QnZFM6XKiok7S7cGeH4FfMk+Maf+N7a483EHSUZylQnD0AUEkkdvSXW2SLjP+4V8CHBLt4rPB0pGO7wBsXE7RvguR2cCNOrEdXRLL2sJs3cJOM/PkDjyL0FMMIyz9YfzbvxT+73sbu+6g3O9cThPjQJzrrl+D/VGCo02DItLtAwD73kyUzb+xzyHxzx1t5B4xQ21kEUMsfctRXAPyrRxcHbC8kc+jXc5ejxERVALNkvxLgsMkrdzD0NKZowNDbYOy3MBTwiISEuFMXESdD9uLuBGyuPC9y4x9SnISIWNuDgrMcXNNwTKCbcqNXzxdVHtvA3OsEIussNIC4it8nfOd8+3dM8AzaqIyY3qSYq0jEgOBHW7ujdS0EkETbFyNtX8ELixsQjyeUmKU3M5SGuJDMeLjch+ewd19Hs6MsJyPc6yd8iKNA9rdfeFjnGMM7MtNf2ElEXpdTb3MXXObxAOvQksK/Z9xS7Sxw2ICBBHB/n4Kkg5xTwNPjGJhYG+fr/+fv6+/v7/Pr5+/r8+vf7+vv8/QUD/f/9/P4B+vgAAAAAAAAAAAAAAAAAAAAA+QIC+f/9/QL4CAIB+fn3/QL5+vr++Pr6//j4+Pf8+vkAAPsAAAD8AP4A+/4AAAAAJ+012iIvI7X0DkEtOs4buMLVJCsfKSUv/tTHHywIJQ7N1dPr6hPMNdET8NTrsbcR4ObD6TLW8bWDEzLdGdTDuMIM5S0aO9CtBTLo34XU5iPMskJLMDPMHPvX1N20PtXhHTS7vC3i4hfiv9spytJL3iXBO7AJJzfw9p8MtCEzKcnC0Sf+EtUc0sozHcr1wNDzKOAM0dzQGQ3qFTkrvCLFvh7v2scEGevpCNf1LszmN6y7587M0MBDLh/muR8oOOk11RfQ79AcJfAgtxQ42hMz5fbmzOm/7fgl8tbo5yXIBuVG0LzPyDTgysxFM8k4wknc8Pj27Pf0+/PzCfX19vLx9PTtCO/z8PcM9fL9+fX59vX19fj4D/jwDvMO9vfx7hIGHsXP3wkI594N1iPuvxwxhdTvvagpvzy0CuCvsDg67OEUyg8lGxtANqUhux7ZFmWmwjJeFOMt4B8QygvfGh/yHSAaGO+/MS3aDObKAjDSCC3awNEcxTQq1UH5Mc+1vcvBPcbW1dkH5hb/2cM9vxchPCLS6+PTDBHWB8Ej2NnYENLcGkIv7bi9NcSRGuUkR8Xd1yk8KS+12SsfB9TE3A76MOHvrfbg9D3r+NX6J+Ho3ia0O9nvQrjEI/bFLT7nTdrIJjkgF7234TsHJdDGMixKF8gsMQnPLiioBzyeEdzMEM/lBtokJsvVQtzt4+HT3c20tCAxzh/X2rc38PjX2xwwruwQyOK04tkfCy8owBEt4shQBizx7Dy2wsHfGsgNykxHree9yuxBNb7swUEfIDbqJOgeIcXiKxve7zIWIyWyJc9A0CPz6znz3DQ0Gb43oqcPwxtT8SMbxB8tFhImNbqv+SUgFCO+OdXwDSAu6w3M3K1Bvb27NSI0zBDOVsM15ufr6CNC1sLp01ENHczWJtHTzMnXAtbxt8+4Cy4MFfZURcQyGRTkKNULMFoeS+e7o79AJfs0+DAUHSusIiTgTq2+KMYmHdPmFuM68evfNBjZGg/q3TbG0Qg45tgyy/ARsLsxHb7Nw0HROKcllfIgEyzKMtbv48ExLTC5CD7VJY4O4+cjvgs58ji4Pugnqs/EwVup'),(48,2.828e-05,'U0f1Qjn+xyFQJbS4N0jW2svEQE4+7Tt/60YgE9kF+Dw1Hfgu9ivN6tctxugUCdzY'),(1,.0001021,'XLv9bHkDspmusrKRcrOBXZygWqOcqmpRVXFSum0CAVSQo1+YBpSjY6VijZuicqyW');MELEE=(64,.0001363,'JhXwDfzNDA00F+br3RgKKOYI7/sKC+MM9Rb5BtHx9REsCvsTHCEW5OXiDxgYFxb9BB0F9eIX9OoI9wnUFPkI9BIJ8BAH+/n01AoLIe389/b/Hi0fuO0YFuDo9fn4NQwR3uMV8ecR8usJ+RXv7v3yCPQH9xcZ9PMNF+UUHOby+REnI/kaFvDo7gwlDfLo3/EcIuoEUAoKDhka4xf4CvL7D/bz6ufq7w4OEfXoFBffGvPc4OP2DSQvCxrZIuDmGsgS5fv4G/TeDPcE8foLEuDLIOPi/An06/kYDykH9MvoCw7yDxYX0+zp+M7yCL7C+hXxJfYfBQUHBf8ewuq3DO0REyWzs8+0D7jPERYQDgTn9h38HfbnEPX0FPQI7RPxHOIFDPQM7w4KBuEE+A31/e7qEM887ggRFhTw+Br08Bca7ucM7/Tiw/YH7e8T8A8P+/cG4O8OCxn8B+/oBhoG4Ng+FNTrD+4NAwwZ59wd5vEK9NkzDPzyIgMUFQ8ICwoN8Q4U5+4PGTm3r7m2E6zTIOncCPjk6MLd5AIpDxPqLdnr7RTx8ezl5SH04RsW8foYHBQ08x3oFuUR7RQnFe8N+gzy9RILC/nz+vri7vj18wX4+fT+B/r30P8LDRkICATqLyQrzeoMv87i5Q370O4i6Q3Y3Mjk5hrVCfHVMgUmEg8FC/P7G82bCQoP4RbVCqjk39cd+/z5/vv6+gL6+Ab9/PsFAwP+AwH8A/38/fn+/Pn//////v/+AwUD/vv6+/znERwQD/X7DggLDvkaCRQHKgkFDiH2EwsK9f/32PUPBvf28+7H3PG46dDzMOYTG/sM7AcDFxQY5QMNCicc9gv2H+8W8/IOB/kYDvMLCPQIFQzP3dHpIOzSNw/c9wgS7OwgGtsZEwYg4uv1B/zvF+kF7fn598wNAgkYD/vqQTIM1BPY2tDkDx4MAun96xwOD9zw8xnW3fsHExn4GwgQ+fvy5OQh4RP66v3MEy8hx9rh2B0XEQkN5PbtHiDm9BoRHeUkCAf06PL1CPkJ+gnhBv4L6Q/y8c7q7sM8BSEn3+Hg9Pz2CxHh2BcS9PXmHfgKChQO6RfzD/b5CirsDBnc9fUK3hYhIAkN7S/b5uoH8vgHENvkFN3p++0c6PoM6RsMEO/t/An1Hvka3Mz88wogFSMb9Q7qwOTz8xYKDu8ZHgkb9vYNCPISCPkO7BPG+PIgCPv6vOkQMPTv5Pnt8hbvH/YTKCEVEA7j9B4lOOwX4BccCez3CunmJvHw8vn69OQFEiHw+RD5DRETEe7g7Rrj7v0U+ujq2fYg7B/lDR3s4AfwDxOxEwv39gftGgwI3fMb7dHzBwoOEjHzBuYdJ/b4Ehcb9cwkGgsX5PERBtW5FugRB/34+fnr9RAS+QsOHe/6+fIQJvP2KiEa6PQh6+TtLdbZ+vog6dn3Au/48gn9DAgM8u4ODuzkFPzx+QgTDAPe1hLd8RAODOQKDyIIA+/nCOzLJgYK8N4VGPwLAwQJG+Yh9t8GCRLqDRexHw7X4ePU0vf6I/7uGtoV6u/09M3nAvkI8fH4+vj9BAf6FQ8U9/f5D/P69g/uR/T6Egbv9vrfDAkgDfLf8vX06B8E9PHtE+MQ+gf8+eEW+xIXDPb23iEGJjnl9yMUHiELCffqCRwhCuIHAyHcGff7+A4VFA8NBfr81ggNGQwM9+vV6Bfb+9cxtgzu5e7zFwYS6eX07vD6Bxby+/UR7gvuD/j5AwjU8gjm6fcNDAUmDSzqHRvlDfv9CgjY4eAP+xQMvCP0NCz4DSDV7woTERAFDu726uYWFPHyFgsSCB/REvHe+hMG+9sR6SToI+XwDfk7NA358hjzGPf4DAMI7Ajv4+QO6wXj6fsL9yIX4xUODQwIExLt3PMiIBn2DyczBvIaJ+Ic7QkMB/UXDvDSGgzq6+sUFRbV1uYd9yYt7APpEOLd0u/UN+/U5vgPFtD0D+EHBPoFFO8U5R/59/TuDfcZ+e7v9wzn5+br+xYL+w3n6RQJBfLZ1/wN9+sF8Q0JCAQFGgr1DfT89xAmrKOuq+afTN0HE9H4FfgmGb/32+HyI+QK3NPS6xcf/AoLC+wH+hryEtTnKO32CvMSLRLwyeUBBQ/pCRHg5+bp0BIKwsn+D+gh8B4NCPQGBB/HIrQI9vzuC+T0zgIg1yriFBwUDu8H8Qn04ugwBBTPyf75Ex/3IAwM9vgNFOYeFhcD9/PQ4haIHObj6NkJGuf25/sR6+vd2OXsFuD4+ffb+hIaDvkO+vMW8RfU5QQM9cjpHProLRj61Njf9g4aAxnU0ifo6Ann8Rv1HSz56/P5DPoHEPHrAh0O6BUW4/D7DvwxBfXI0dr38N8cHc7J9O7j+RDi7w4q9w/xAAX9CA4H7vMa6xrq/hriCvoS5y3uGOUYH+kN9Cfh9NzrFCkaE/Po+hDdDa8J+wz8/Q3s9u8XD/Hs3/DoCg4WEPEQ3t/jzxra4djzFQbm1h8T7wsO6+IEHx4SEgfoGgsYJhwt2+XU9AoVEgrjJhn1+PQJ/AX/9/f4Cg0G9P32/Af6+vf1D/f1+fn29/j4BgbxBAf5+vz69/UH9+bvDAnv7w713e4R9hj2BuH09QoF7PIO4+wJBPYk8hf1vvgK+97rCePjER4q3OPlG+vo6uLh2RTp8en2DDL4CQ3vBP4FE9gFCioEIAMxEQsj9d750QraDuDi+xLr9RXz/+YN++XqDxTa5gv4D+QcDwUM9fMRG8XjES4A9Q7k9RwT8skOExP38g/yDwr/1g/3DfjyGe8p+vgjIBTX7fC5/PMgD+wK3fImDwkL9AQW5gL6CwUC+Qn29Qz79fP3+QYIA/X19fT+/Pb7+Pz59vn9/fr79ff/+f38BvcHA/kZDBDzDRP17eEN6uXqCR0eGPcS0egNEg/2FP324PzvHDf5CR7yChPzC+T0CQwNEBIJ9+ry7RIT1An68t7qCwQY6xjx2Okf8ggR1fUY6QkJEt8OHw4eyg0I6e33EAcdEOTs7A/oFRjyGBcHGPcT7g8PDRD+CPTr3A74C+0N7+379iTDGw3m6vL19t4O8e79HA7uDvYlKfsNBg8P8unwFAz3E/Xw6YEJ+BAY+woSBRfpFtDl9Bj32fABHeANDtv2DcTECwLiIfkeDxIKDAgbxtPCHAvy8vPqG/gVJCK/4+n4DAXH9hEK6BIK9w7tLQ/5ChLv+enz7RMDChv98flEEPvr8vDrDggfCwYPEAoXEB8BBQoKz+UxDi3O6Pz+AvEKEPwE+/79CeoZD/z2A/in5umD2PX+BiD57gr0GQPyEBTnIO4Q7uAu8gjmzwruHxf99e/zBfQgtP0TEugNFwvc7hTs+/wL9vj29gn5+PwF+QMF+/L5Av/1+PwG+fH/+PkE+/f29vb+9vv5+Qr8Bvjm7A72Bdby7uUB6u0EEx4c5Pf1JxUQEiEHEvv37gv5K+kT9wTd8u8RzOEOGubq7+3v9PTZ3MYjIPECFOUj69Tl+hvuDfn5Bvrx5P7vzh4aKtoYIB3n6R0X+fT49vn0/fj68vkE9QoKBvX1+Prz+Pn5BvQLBgj59/L0/PX1/QQF/gX19fDz9vL6BvL1/fL19/P4CQb19fry9/T1/vTx+AP38gP89/cI9/IFCvQH9Ab5+Obs7uHwEhsl9uQL5jTo190eGuwb4vHs+fPxBBkHHRQK8OIJKOvx6w4TIPfx6PcO8vbVEhomDuntCA7qPB0IDw8X7wXaGQsFDerq9O8M8AwQ8+T9FBrhGA0='),(64,1.868e-05,'wU7Lx9FSq+x/kOFmDW8tqWTO1UzGshTiHXovq2ugPuC3TTxfVVo+8UVEVQtE9kLKBQMxLENUwuImFEwpEvXEIQ=='),(48,7.211e-05,'H9jI6ewzIh/lLRwK+jTwRdYovyr4+vIW9+LGHOL6C+XPHaAK1jHa2OsiGvwb2vIdAxvl7dYm8MIP/Bg7CvfrH1Ql9RkIIt/MIDcP4wUEBysH1xwY1s0W0tYrK83GHPAY9Mnh5RYS5S4m2g8FEdsf2wLRDzcnJ+HV2wIw3PkMJeMYIRnWKEkv4Eff6Rr7tSNAIso0DhHr00Yi2TrtLNbL0t0t7UgbKjm49Cf2AiE11Tj97PTSzc062RIBBzEH/uwh2yTm3O25Jt0szaziA/fj3+vn5eHj3uPqHxry3uS7GN0a9C7s9iIYGuwHEwIb0iDk/fMR7RXp4uglAN4h9wX28OHW4uU9m90w8hzm1gDv7NcY6BYQCev11d8Q7Ngm5BvfHxIF5uWw1g8y3jQBD+I/5QUQMh4cz+tP6QAbHvsKEwg54tTXyZHbEZmMDjr9M/Og3fUf4fTpBOnb36xU4twrCOblui8oDRMlFgsO/CTxLAz+8xMo2Abgx/UAHCX+9hPLKBT70u4i4zk2gbQ5BhHvmCfvzjk+GtkW++Ar0Q8ewfXj1wQL6CznLuTPH/3KNOnjAugjC/DFvb/QAN/eAwo0Kh0v5/YcpRvx29YkK/3yJS4n6xjf5PIM8Qkc0fIgGukjH+3y2yob+Oci39v+G8QcEP3g5C0v/L0fHQDk2gsF9/YqyjDKNTLG8i2++Mf7FyGm4Q/p6NwsoTbbEiXj2v3gF+QlKyPYwSE3JDvdARE00sr/CB/E8+AXpSAA1CwF++j7BfsC+/n9+v/6+gEC/vz6BPr9+P76/vv6/gT8+f37+wL9/Pz7/PkD/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADUQDusFLcrq10bcu/wr3SDl6twuueD30QsMKvUnAj8lKNni3RfT7TE54DAB2vEe2wITPx4cKTwfDwDeIfT9J9fe1NTaCOLgEhEvvSX72+NMJfPGIe2+KenSIQPXJ+rQ1t/XGSgO3/MaH9wVA9Qm5jr+EOHjyt9GAhICFeL5CxMU7hgd0evq4xPfgevr/S7TwPDZ4C033xYQ7RLMOygcyqvXCA4a3Rke4coUA/wFzeonACDdGQ/g7B4oANISAvYgHcUZ7OUTHQ3oJ8dB5wUoFzrg1RblHyTwFjIX3/zVIBYLHyuQCCQq7uDtEAYEFCMZEQPwEOIlFOjiFgMVHfn4+xbh2uowHevi+uPp5ScE4B8Z5OjjKc7M+cq/HRDsJSArMxrB4eQiz9stLeDjBO3T7ekE2fkeBe4yGxEC2tUJBTHYwOAl1CfSNdI8QurO/dc0w9rF09zS7xM6KeAs1dkL59XpNicK5Cr1uu0tNP0D3+wiA/jy0PDLy9YhACglBAvMGL8VG97OOi8VF73t0QPl5iAnDOzXJhIkBSkYq9vlIw7QGizOOMXl5tHWGhX90CEiDwEfDPosFCUWEAES5fv53cLr19++yg072txr4fP6FueSJOnqDu7YI+UR19j1yBve2c9D6DkOG/Te2d06AhDEHjwEEDApD+7R+TL8Gy0D+ssgHuPeuhkezb7tL/cp+iThVe3bHQ4Z1g3c0RMcIM7zG8PQyfwxHyjnICMWSgMK2MoU/tT3xx0q2dflAw2u9PouIxHSFxfg8RAm3Ny+J/vaArbm5RndG/Xe3hoh0yIHvezmHeMhzuT53An4EigF1hjt9gMKGyEkERAd7gExH/T36hEeINwh4frqEu7pIhn94Q9Y9zHSHCIWItkdDxorwxkb1uDx/B8ZIuLf+QvmBuj67hv/ByX3+yoj7uEC4hcMAxPvLSPi09gnDfnopuIrAx/1VN0i2w4tMA0XI+nPK9bjxurbN+jkGh4LzcUaR//jM9QwAATlDu4Y5/MY/ewi9wPTKNHa3vHi3PgKF/ThE/4lG+TbJd8UIfkbFhH02tLRMxIU2ugO4/LlCOQj5xT97hDY0gLqFB4YJSIi4wAjEwP4EdHm0ucT5B0b69tI4SL8JuTN7eTx4NXDKeoI8ODpq9gUCRndzN/7OdbjEvAGAvrEQSz+3yQeIx/T1jgAE9gICA3dz8va7tzlI9UgMu3f/Cn26dzgGOfX4gsmEdjn6dAF6drYFR02zyod5BMb7ATsByLo/APYHOv0Odjx/RgkBPXY7BjsuxHWFhne8Sbh8/sH+9kO8BDyKb88JiTdOhHW8Qnp6trnFxX4EtrWMEIDHc8VGAQo+ScZ8jTm3vwfKfwCJwfjFOfHw7raIBUG3av+6Pte9BwV4Nce2xsU4wnWIdQkFyczzPGpLcwh7SfN/tvf3ef8GeLvv5sM4ecA4b/3B+C75Rn24ukdKg8Yty4P/NAhMCgpCi8nFBIkEvnr2MYo0xzSJ+kfEjHf5Rwez/zgL+oXBBbx1Sb12dfrAPYH+Afh2jAo5y0YHuoi3cPlD/4cIish38/b4eMe2/DuLxTpFRYO7+kl2+UE6Bg23yD+7+IP5wPNEOvqJCsp7wIpCfb99NYoGuYIFQXhK9zF4DL7299KzUK+5wnPJNXHKiXZGMgM6tPDDNIaKuEk9tYdBCvM6OP+FuD5ChnZwB0DGuIHBy8e3tsH5901LMgn2yklAygG3BjcHCIJ+hgTM+I36svMEuLlFscKJi/y1tkIzv3oySMk/OcpFubb9NMHBCgyCgzZER0Rw+sbFCrv5v7wvgH52OAp7Rci8ugU0+QX1h/Y6PnW3Q4ZIMsU9Ojr9ij939UPQP4lOCskyjv8PADpH/sG7SrLITLbFccr0MMbK8X01PLBMeIq2A0r5C84us8Z3RXk9Sg9FOjPFjHRGfAP+eDpKBv4+RQg5SAi0i73KOf898zpE+3i6ePm7RTpGRLiA+IPEvnrEd0M4BIkIPsV3tkZGefxDOvV6s4OEubkJwkZF+EE+A4iGRDmBD/2BvEg+vDl3+cg4dnTIe4U9Djz0/oiDTgg1uTW0tgc2hgZIdLT4TDb1fXk2OriDyDoCDf1HyMkHgMaOCK72g86JwcmLgYMGiW5EhjX2dU78hOpRDD6KC7WDOvXzR8O8ikl8Pjr8i3h5tcqvyf3L/HJFR7rBdhS1RsF5groFb/DxO0ILjwLC+bn4M/TFAzF6OfhJ+EOBBob4tL3288g5uQp1uw1B9s5DCvR+Bb24zwU9TgNGA0uzt8x9eXIKDXYDNMqANvM/PP7J8wf6QwY0REvJM9GDQw3D/Lh5NERBunj2dnq5gfzNPUH4+El293k5Az8FeoHIO/77PgwJ+7a8D3W2QgI7Aj6+AXlJRDeGc3QKMngEC0G2cW5xy/tKiYIHdXa4wsoHR0jMu0OreHVLiPu7BQeBczqCO4NDNwQ0DA23+j5GuMI8xEgE9DZ9iAvG9IqFuwqCB/0HdsNJCEl3iLZ8SA53cPS8RTv8Oz0MR0pHh7eEfbqJCPSAxDyEPgm7r/L+9ne+AzqF+ISKRMMv8gV1wXwyvgk2sgpEuTc8RnlOxsQozoTKd7Y9ekYJerpMbIpChf3E+frKfkVFR3sKK7tKvkyG/b3Bw450trO5+7r490/IdYFKM1MCSr12csM7CD7yNMf3zIeIuMn6ePvGyIg0Sct9/AY3y8HF9ch0cczwtj82zQJ/NXNCeXkEjCozPa7zRLH+c/lEebxKissFcY99sA8CysTDNPMJkMsIfJB4SMD1fP6x+Ew/e8TFeIKt87l9x4UB+/u1Qvs5efu6ukW6g/9ywjiFRjl6wje8OENJCHyDd7cGhfqBRLp4fXNFBre4yIEExXg8grzIxn45BVA6gz1GfX45OEu7tgMzt3vwvLz6uP6ytMaGNgR4TDYDEsj4DkT5SHt6+gXHkcb+ybH4xH1/Ocs3OL+CNXdDton7iUEED34+t3vyhbt4B+9x9C/pSe6Cj+9rSzlECDwyd3C4/TV1yLYKNfW3fDhRMfoxNDxHvgG4Bvw/fokGdUY0/jVDSbvBQcH9h/98+LMNTTUKhoK4fEoHCknCfMQzyqLuireyuzxF7rj1sPl2+HrLL2wljb4KMsmM/vW5rUJyyIO3wvrtvUL1SfnJg8bBKnTFBefU676yia8H9odIeUa/+Ew5Okz7T3sECQaLd2lxOTnIAoaB9+sCyP42ucZ+B9H3Bb6yuX1COXf'),(48,.0001676,'1NP09eHy4fQX7c8XAyoV4dEp3iEZ7gsP4hPq8ePXEPTW7sTq+izo8xQREf7q4d7z/g0PHh8UztDnAAgSBwgRFynk6OMS6OfbIvbu5AIeIzjrHeTt1QntHh4PJhAhDhoXJR3p5hkc8Qna6/P/JSwM3QILDOrQ1xPc6QAKIwf97PLdBwYS/CfwxwowwikA4BYj7tLoGzD97wfp+xrO4c3f5wjj3wcLFt3o9+/Z/PHiIib//BMZIizXIBEABBH8/uwh3OAO7e/M3OXBHy0v/izjIQ/i3+fu9wLp/AbpEtAM9g/sDMwNFyUS8wfy9wIR6ezw/hDt9uXb5eL1AB7xA/r47wzU7S0QH+oU7E3t4gT6EO/w6xsh4fD59hb0+vca7ysY+dQRHQr95iEd5g/97evz2wHeCfLuJNkP6AAf9v75IfAgKxQV9uAZ78vBHev7zNPNINES6/DvEfr969kZ5/Lt7vbx3B4pyBTq9QoUAejk5Qr+8Osa/RTzOhMAGvoD9wnp4uv2BArwGAQYyPEeBNQM7OzfFt/n7wzt7eniI8rvHCj39iPxHu735BcO5P0bFhvuAhjkHeDaGCsVAPbvCAXlEezW8BXs6dnn68kdGwMF5gXJFej/DRoJIvT24Bsb5Bkf7x3nDucc8frrBuEACjXr5AP08efw7CXd2QDs5f366uzQ3fUiDAwY1BQeBuz/GBX23BXlEunkFQYW9yH04RcSDwXuEekZEekT7ODi/ewG5+r/9x0gFRPN5eQA7S79BO7s/vz7/P4D/vz/Av38/f79/f78//wB+/0B//8E/vr7/Pz8AAMCAfz/BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAANIQ8QTn1fsb7yodxvzv+j/q7hLe6SYFGiXf1Bsd1+TmIh3p89rj+N8RGOsD5ODiDf70JurM5hInDgAbG/r35ugdDvMhDQYW4iXH4Q/8FuwmHvgMKOoR+R8R5vTb5uzV1Nz9ECISBgPX8BIWAh3d5RcCDxEZFBvLGRYBDiL//uoZIQrjEyXH4wQhLx8YAhkbyt4dC+XrEOj70ygQDiIVKPAr3w0S8dTlKivu7P4Z/R/vAeQX2/ME8ujsABYRBAgZ6hLSEucUGd3k8RobJfwqGOkGCtMt7fD18fAh5Bfq6e8U6fez8x42DSAc8xQBIvTt5wMS6w7sJdmFBgAf8QX5GRDS7wYk5uQMJh3p4On/HBbXCQ/zGPUT+Rwi2ssHGw3c4vMW8SQG8v7c5xHuARAW6CwC7Bn35vYP8yAA7uP7BePfyBXyICAhGOoc7+kO/dQTJgff4BT42hbX+yMy7d0QKeMK0/AEFBbdKBrmG/3n8BjyAuMWFiMY5RX1AAvp+von69PL5xQiJ94QENUZK/8g7PDPIdsaFO778PYkFAoZ9xwR69oaHR0l3BoN4x4BI/Xb7AD5E+oIHeaB7wDh5Ab5KBkr2vEoGvHr1PEcBiH/Du/P3t8OCfvZBdnfHCzh5Rwh7+zSBxnoFNwoJd4J/hLxFA3/4O/w6PzT0ukAHOEF+iITHBTqEgzlK97i8eYUAxIaJurX7BEd5e4iFeElEBMTBw4kDd9NFtQZ9MzrFgL1+Oj1Aw72Gwv14Sz0AB0X/wTlFdgc8+ft3e4bD9Tv1ATlECQoHCcULyfuCSDi7yTrBt/VHB7n8uPb8eEhFhoBEPIpEwEo5+js4uEa/P/yIgT6Cdfl2t3d+vHu4Avc9Pr/HgvX4er76iMZ5SsJG/koGyDp/eEjHBQcMxnR3R4SAuTkCQn+GOvvD+flrOkA3xD5CdkWGOcVFCEk7N4Y6OAx/N/0INsLChb32gvT4CIrEvDvIBHx2xvjH+zkIybhGAHt4/DbAecX4RXq4dUMAPcKAQcgFiPgFCfv2foZ5yIMywP6GeHsEBkN3+sN2AsMK+nlFg4QHdzlztbn4iYm5ewC9zQR2v/mFucM8xsKzgDsHQT5Hdsg1uvpEOvq2ua34+EEBCPFxvEe6Q/q7xII8eYS9OTxDuAR7dMNCxoP9u8EAvnREiT+Ch7fFuHQ8hEA6wb9++rmM/joHyIL7d/vH+P//QwUIhj4F/bQ4AzW5R476+oTJuHzyO3uFRoUJyfbDf4X3xvnAtUL7x4V6d7xAfIX+/gp5Sbm6hUS9ODa/M/kE/316inj5PsJ7t3w6t4QI+neHSDq897r6fIQ5CIV6RIC8eoQA/7m/OEU9RPd8AD4DQYGF+kkz+ghEfnl8ePm4dgD0NIZDun09sn3+Br2z9Dd19Qb1wnw+icSyyXW5fXr/RYVGN4C8R0Q5wswJuwADPP9Ce0OFtUa8wjlEdzEKPQW/fL9wtjkFuPv3vfy6i1I6xwj+iHm3rTMMe3xKSvm5f/27Q/1/+8X4R4S697zAQ7v+gIc5xU25N3k4+f2+rUo7gXV1x0i7xDpIBzkHvfp19kp4NoP8Snz7dj37ezoHBP+0Cn1I/0GCBXl9u70CQDWGPn/4+rqKN/c3yQkDCjFIxb98ujkGODmGxIaBSsG5dLzDPXqCuQkISHY8/HOzx8RAuEMBB0EJPAZ6d03GxAA3+v/BOEKGtUbJSop7OYi3+s8/goTHeEQEB0V6QjWEDA08u3zEezy2STkKhzjGSnhGvwM6ezk//Ee2BnnHcvs//kLCPci9xbd8hPxGO/w8OL18f375x7t5+IW5u/wIer3FBTdHBfq5RHv8+zzFQjoDd0BHPDrHP/75PAR6RISDAD29wT76uPb6BTzDcr03bwgKTH+7BDX9eIfCNbs7dsKITXm4yQFDRfb6NUnGOYqF+Xm+wsg+u774RwKFNkfGu/6E/kECCXpHdrpFvDl5BL2F/LZ/OryFfni+APn6fD7E/j75+cHHBH54/AV5+L1HhTnF/wND/Hf+OsH9vTqHCXgBe8TAfkW7OPx6xINHe/p6eYK5Qnu4B8a5xXbHxXv9gvq4unt2B4Y6+niJCnWFhzg9vP4Ft0VwvXnGQ4J+dUoyPfd4/j6C+vO9xAXF8zx2bnXFeD32Agh6u0VFhfbG9zkIFL1KwYd6w7Q08IV7h80Md7d+wjN8+L55+nwDRnT6uD7F+30CineGSvq8SbO4hLx8SLXBuEY2ykXDBwlG+7p7OhI998v4uLtHg7c09kb5iMYz/rg4dfx/+kk4S0eECwH+dYR+fnXLNwy9fMPEusiz8Ui1/rf6icj2hHkERryJ/C+yQr/+t/Z9BHfGtTgF9/aFRv3EOwKFP0F8h0d8+sf8gUa5wcH6CIW/N7y7/QLFOXU38v65g/nEDDkIRAZ5xIF9NXSLB3f4tkY2RDfNgf0zRUlBQTc7if8Fe4b7BvcsucGF/P19f3uCcbl2xvt39cVLg3pAhUW08ISGOnj7Azl4/PNFh0IFhvg8RHK2NbM9iPtzvne6R3hB+IQ3evYHKfh+S/2+QQZI9ot5PcT1RXl49nY5fvG50Ar1v3iDf8HGhjXrNvp2dj4CQ/dGs/LGOjqDyUF8hQVFgP9HBL229omLfzXEAn98Bsk898OCNzv4xoOJdr7BRsdE+nt89oK+CAGDRXe5hwT9AwRHvwXGxkF6e4K/BbcGNIB8RbZHuwx9+sIIgoD//X2Nh8UIBflFAUQ6v7L+Ov1JCT0Fwgd7PPf6xXT9d0sHB3g8xAS6+v0EO7zJvvn7fLvCBcRGOvn3+YSCeLjAvoE5x/Y6hgM5OUU9iD03Abt9BP34gb15+rxDxUJ8ubm/R4P9OPwEuXiBB0M5gv2AhIF3/vnDO/47xkk3/739AT6FfQ7CeXsFhDz7PTl4xX77PY2HRgLIyXgCOXgAyrk7e0M+NjYFtQZERALJOnc+vfY3foHIe38FyDlth/48ykHBBce5BLq4xXS2u8U5+jlBwkJICIZ3xfw4iUZDOnYCCEs9SQY8fcK1tXdEB7t7/fbJPfp9ygZBt7Z+Cn59hgYAQIUJibi8xsOCe7m8+rp6/gU+g7Z7vQX6ub28wMSH/XdFhDqAtwL+gca5AsE5gj89Pf24/nuCRgSFuzdDgTwHgb1FQnf5/ML9N0M4ssO5wr95+8H5RHrx/rq8Q3q6+sbD8kN9e7mFukdIfEKHfjm/A3g5/z54xYa7sja0/gHFQ76/Q/s'),(48,8.027e-05,'Ft8QDRYPB/M0PiAm3/AU4uYg3QYCBxbw9gwd6xkfJwPUBw38zskN0yTl9gj3EBYNB/oX2vsQSQz49RpJGPgG89si6fEL6w8LKxTfFAP7GzEYJxfREBgKOM4PDwrr3O3c7hL36vmLHOz89BrNBQ067hIaD9ESDQoUJ8srqwb5/v7///z++fj6+vb6+vsZ2+ExDe35DtzwCBkS8OwI3iXe+vcKJCscLSn0GOEUgRsV8gfxHPka5QTuGg6qAxEH8rXo5zGBGBfa2oQlDPoKHwwd7RLz8CAsOxMI/fMhweHQG/z6HyMrHBn29i7A8CAN8/b5KCnn+QfsJTw7GA7x6g7kLOr6+hMiIxAQ0hMGD/PjIyD3Befd5OIS+OfmzDzd/Qf3JCEWFuz/CwYjv94OBPE7MDMf4AgT7iU9DQb0+DswHyMs9hPo59j9FQT3RiwcJOLy9hQZP/wN+O0sIgwhI/X0GRfg7A8F7Uw3qTr6CPgBEDobBf0EHiD5EuAP7QoY5PD5A/Ii8BYXLvcM6AMd4w/4/wvlDh4z7/rTy+D5DAUU6hEQBeXg7h8iq/L59++KjOAXD+sC6A7gJA0F/vFQJjUT9uUgFyfnFPr6Js3k79b7+hYNOhX9oFX16uzyFvHx8epHJBL3DdLR8eAqBvAfNusHBPv11Mnc2iPx/QsZMAzbCvoE7A8FF/QW5+K5I/MI++YhCeS9JhPk5Rvh8/b79yIIDt7wFfPtNvPvCPEuHxT7EPDtHB8HGOEKECLW7gzm2vcH9coKGP34HC32+NvI7x0lKOP6BQ0py+4MIO38Eg87FAdRrvXu7PAW8xkpMOzvCQPtIjoXKuHj+R8TNB8ECQ3nFg7c3ioL5CLl7Q0H9S06mPQgC/AaBy7lAvX6HODzEybu'),(48,1.643e-05,'k9HblbHfYbnzDtXQ9kwz2cSSoybEtNf8j5nW6rWpE4FShyjS09DAPS2z742SOKuf'),(48,.0001119,'/Pv6//v7/f0C/v3+/gP7/fv/+/34/v76+gMB+vv8AwP/A/7+/AAG/gAAAAAAAAAAAP0AAAAA/wD+AAAAAAAA//75/AMD+v36+f37/P78Avz7+v36/fr7+/36+wIC/vwC+gIB/gMC+/0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmGenwICQdECctFPUE8vjjHAPlDB32FeveFwcY2CDdJvMMKfLt3top3ezL/Rje8Ov94hnt7hIZFR4C8hUF+vIN/PEbHBweHuYUySAVAyoXIOwaGvwlFffr6Rkj9+8WHyDh+xbXIiL07gnx6gIQ8ufo/vH4BOMQ8NMLAd/rCQYU9t4TBhrp5+nt9NfF8gQY0d4X5RHoEO8C8A7tGA4T0+UV5+kdIgkU7RYT5Q3/HdnuGQIPBBcrJ/cgMAHa+Pr79hXh6OodI/gb4hcWKRgBByvN/uLv8dAWEzDj7hQGJA7U59nq2iroGyrt5B3p/SEi1xsD6eMQIB7B7uD/G/D6+/Q4L+Lz6uQe9esT6R7tAQsZ0BHkIugMDBTtCB4d+CkN5RjrESLXISLu7twU3//Y9O3mAxEb3uYY6drgASXpCAvt6SzcBNYorCYWsfoTFP3XzOXn8BMNJPjMKdrN+g/sGPMo3xbJD+wPF+wbIBX+77Ie2gH0CPYoDPDXJP7f6vwK5gk4G9zl4STk6xrhJt0C8O483x7S9BgW7CMJ8e8XGi0DLR0VxOExHSAf2ifFAhng2uQCD/gXC9si8yYA1w/69+QlFuoY7Q3a4QflK/HU+uHs4dwXIAPTGe/z8NjeKeUlCO8KEAv21vYe3ewbDALnINXmAuTs/N/vFw7gAQn3A/cZJAP9+vv7BP0E/PwF/f79+foC/QT7BfoB+vr4+gP8/P36/fz7Bv38BQP/AAAA/wAAAAAAAAD/AAAAAAAAAAAAAADIJe7yIM766YHGH8oCHMa34trrJCEM+Rjsvh8Q6iUVHBULkCLQ6wgWF+wR/OHgG+T+HNwF4egG4AIAKBP6BPP3zRASGvMJ2+/wuiDP+tn6IB/U6RAWGRP+9eDkJir58PTxEtbs5BAj7CL48/3a9eP3Au3kGOHs4iYKAd4Z+AYKFTLX7+kaE+kTFu0sI/0g2LQdH+bp7QbvHuXs2Nwu++AY5SP6HCLi2BntH0YA8yQE5AIPHPf60iLGHADz0wcJ3xjp3+nT1A4U1fJDBhACERjjKOsaKC8bIC7qJCYU1/ET1NodBCgeFC3WEe3bAx4I3tj9yeLVNi0iFOICEPEECN8WPO3ZEeog9vH61ygqAvclJOYfHijyHO0PFyDmGSAUHvAj9vgZFhoP8vYc8AIiH/TU/dIHDRwdGRgc/+MdA/jg3vbiIRkT+O3fCQsdHf4pIMEoCM4Pzv0j3OP5LuYkIB8fEfzbyDMbDvvXB70AIc4M7AIQ3O8kIy/IBgDfywf29uT9+Pf7+vr3/AX1AwYC9/oI/QP59wP0+Pf3/fv4B/X59fwECfwH9/kD+gn6APwI+AkA8/n6+AT3+/cA9PgAAPsBwNwQ8iAVGdL1Dw0cBNP34OTSFxYl0PPuCRIwEw0ZIy7n4BHXHBLyKzAj+QHv6e7s/fDs4O7jyeUYABogCQcO6B4x2+MV5d8c6Bra9/6ywz7u+xgeGSYQLu0LHyXk8hsRGgTvMuXLC+0tJRj90/YR1gH4FiD+JNMFDgAcI/z+FPTwF/TqFvce8Rwv6RwDBwztHOsNGewS4hwY7O4d0PL0+hPlGh4jJRn7IB3o//DxGuf/8d8RIRLIHxQCI/b9/Bgk+/r6/P34+Qf4APYG/gb8BvT09/n4/Pj7BAX8/PsE+Pj5+fb3AQcKBgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABsj7x7p3+cNHNWwMP4TJt4X4AzeA/vsHOYb3fAfLAcQ6+4aIg/tEOje6RkDFPbx4f4PEA8RFuAV8gHjGfv27yHa5hsmKOcb8BzWGRH9K/XdEikKEBgaE+TtFRn67RAYJeXlH/ke9BnwGeXt/hvpDen98eklFfbQCQUCI+oHBBsERhsU5DcjDhEgDRYf/MvuCRfkJhvW9wgO5iE95xPz0+AG3SAgJzUpDOHr6ALl1dzc/vIT4g0QI8rmAfLOBwkqDv/4+Pj9+/78+f3+/Ab5+wEC+/n7BPv6+f35+Pv9Afr59/34+P0D/fgDBQAA+wIA+gD5/AD6APwB/QD5+wAA/PoG+/n8+wT9/vr6+/77+vr8/Pz+AwL7/v39+Pr9/Pv9+fr++v/5+Pz7AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAyhf23+ElDw8SJ977Au4r6fr++NDq+xIGCinlFifi8NXWCNEjKyXw3BMdFwMV0/EnAhATGBcXNr0aAA/pAwgd4/v6+Qf8BgT6/AL4+/r7+fn++f78Bfn9Avz4/AL6Afj4+vn8/Pv4/PsAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWGOHoLBjXHybIHSgCIAXhDN0e6wIh2B/f+e8VFvDtExgg2CMfzRjjFicG/eIOHOwAGuTjD/ncyhUAIvT7+NwVFiLbJfUgKhby5+ch/uEPASgQGfTZFhwg4x0OJc0jFiEo5PMgHhUWFwwT4f3MIhPz/d8k5PLeIAjj/+sd/AMP2zcS+O0Q8RMVGh4cDAXXIdoS7wvhBfPmGAr+6BsZ9tngF+zhGtvmF+ASFdwCFOcT/P0TDhggAx8yJALqKQj6EwrpCu795A/k8xPEzQ74DOsk8egL4xbu6RLv8ugZH/Hu2uz0JAfdFfYTGxMJ9+Ln5Q78DAofHRzXCwn68Rjy+erhCxD7Fxr65hf65t3QAygYFg8W9/AQDBToFtrb3R7OFxISH+4a4xkd8DHrIfnc6SEpCfDe4goP3eoR+u30+wrf4/nz/PT7/Pz19Pv59gb5+Pn39AT09fQKBwX4Bvn4Cff29gj7+vb4BPv4A/cGAwL3/vn4+ggFA/T89/X59wb5A/nlI+8PHND05cAs6RT8K9ohKN77Gu3s5ScD6O/a3tYH7+sYmRINGwsd5ekr+SDJ+e33HijzJh1C5RMHJRP2/PcUGwrzEhoL5er+JxYm+e4i6xLzIRni5+LdChgo9hQbGxEo4NfdKjcSJRjZ7PXv7BTtCB4N5BsG38Ig+usHDAUe9eIc7vIH6vjiHej+FQb54rMUFikc4RjuC/fv7/ox5hMFEw3V5RojDuYn9eMFHhjdD/0MIRUp7jjZKv4dE/oH9xnsIB7XFBLiBt7FHDMG7cPiFwXuIx8kBuHb9NT07vkP0N3z5yDn4iElMA/wA9ok6NH5+u33Ht3SJRUF6iH6/Cgc3R/xEP0sHxQR7iEj/NbjFe4p5jPkJ+oc8ePaIOcxBhEZHPIK7Cjf6x8c4/zNGdYO+Rrs0xYjIMjR+dwcBwLw7+kd6ODGvN/cyxDozPrZ4SreEOe4EB4c0dkdsxXiJhcWHQ0pxDog1hu5Ks0G2MAovwPn1BbcvCkT0AXOrfj2CuAy4Bn3GxIVG/3cKC4JwxQnFfMREuDl5eHp5h8TGPwaKSDnGR7z99wgIekZAvElJ+sH8ivl5goqGBcJ9CYIDAvnyivlCxTa2+H9yhDN/CLpwBXbIOAh4hL54ebjGLkLHf3qGrQd5N0Z3/XaJQXaM9rp/Bfr9NThK/v4Bufb/v7VIdQC4hndKMjmKLjd9gfdIy7Z7/fQDfDjGQMX0S4i3jQm0RfeJ+oNCM0O5x/73i4P4PkV3Ova4CkK/vfkEwj45dsrGhD6A9v83A0mDikKIujJIOLmGwvWH88GFhHq5u7eLwLg5Moj0OQtJ+ckAuns9eoL6uT3B/rG0yMFJtz7+h/ktCHt9hgZ8iAjESUh9hMT1gwHIx0jH9wl9irc5Oof+iITHwzt5tDtFOfg2QQOIwwc+PQhGQwQ7yPTBNPt+gbqFtve6+7rDgrQFi3bAv3k5C4dJg0p6esIEdHwIvS9DBsQzg4h+SAXKCgeIN71F+UT8/UaFPgfKiTI6P8P5fUH2uHQEwwa1Azh+OTH1Cn5H+ntIfjjvuwOCuQLKdocCuMdFxwVHhsW6uUo3RTR+wbaGh4I4PYZFs8n1Bb9G+oF+Ovc'),(48,6.843e-05,'+gX4BPwD/vkFBfr7/Pz4+/j++fj8+vYD+f35/vgC+AX7AAD9AAAAAPwA+v0A/AAA+vr7+vr9/PkE/Pz7/Pn5+/36+/3++vz8//z7BfkD/PgAAAAAAAAAAAAAAAAAAAAAu+7k1h1AzC3A/vkrJFH09vsuQfkw5MrU6y7GxwwfPjHOwLfavto8tToIIsQR0bi4wR45L7Ur8B8y++cj5R0cPuSjQR84v9z4taClE9baO+jNS90Z6On26Ovk3U3BGEcazSIsuc0o6sYsA+bv3SQlNDwyLerlM9/XGTMgr0EjEijd59az387z8/IN4ew9JdGh2626SdweHC/c/AvP1sILr80s+A81Kw7wPTce7z0sGia00STMNUZAO+bc5NYnL7UEx/DtMMw7G9BKA+g8Gu8rTzW2OeImxh44tMDH5hjoOt3pKSofGN/MKs7HGS+/Ikck7BwxkibOuNmiAPIq4kkbG0bQP7nOIdzTIu3buiCyHy7Fqha1sdMM4DyRG6MUL80pytUx3+uxsOhE+7Mj5EOzO+iB1sK0FdO4sJMSCdufS+vMPbUxE7tP1diqODq+1U4RKdVHsBraRcw++SYr0SozJjkaMjrV4A7O0sje0y88Jb/nMdXLGs4hES8s0CzVxUDIBPz4+fwGB/kF/fv7+QP+/fv8/f37+voE+PYE/P0D/vj/AAAA/gAAAAAAAP8AAAAALgvZRuXa2jDQ/Cgr2aUrJCsWWCEpLuK9BzYZshziLBWx1+vt0cgpyk/iLd4ZtunvzDI4KNM83sY7/evaCkvbSzMaQt3D5NsSGA+jEUQ4LiPG17+r8i/qNeMkHeYR1zm9UEfILOC0C+rWBM7RJBc9EBrM9MNJ1ODsucK92cTVMx8o2tNAJq3n5rz30NYcE/vbKAapL6DZ9DDGBc1Ny+Uit8LURSQpxMQco9NEItzfODcRqN5c4TUuxyksELGSQLTUMMrpwhkqy+jGA7vUwiAbzbUx1eMWGtsVQBbWEyk18ezg1e/hHiky5RHKONA4UMnK18K50dUgGTVPA7o4Kzyd9iTiLAS+tNffyLmyIdipKtDmOzXPNKxQzLkwGDsiOzEe8wQH9vTz/vf6A/b38/YI9fr0/Pf48fX08/P59PYD9Pb29ggF9Pf2+/z09QMJCQj46OvmI9knT+wj/Och2MskK8i0U/MSLtAh3KeUM+LIphscF+PdHtUc1tMv2iKwRWbjxNgU8iPIzvS3/MGH3RQJwxEiRs0hMNQp2sne4NzZ2SE8IRntztnjESOqLxXI9iz1oOdEKKIhMCBb++0pG+ckD+qWVeI0uLqq8ojiyuA1QRnla7jNFhkiqxPx9Gy9K10W8An0BPny9wTx/fTw+fME7vj79vcJ+/T+8vX38Pr08f8AAAAAAAAA/wAAAAAAAAAA3gPAu+Eq1NTq++AJ5kY0GCnqSeIsONfX8TnWrQnn7CsZOtfUz98u6/US2jg3KL2UzxQ/LKrqGBstAvMuDjMWItSkNA48wcXIz5GXEtHrOR3OW8rr2xEhxtb9zlu9Fk/nJdqfM/LGMRq7AhoKHickr9odQvAtvw/py7wl3NDgNxwaHRdTKdUlBeHTzRkUM8Me/Pr8+vYD+wAG+fv5+/n1+Ab09/b79vf0+Pv5+Pz59/cH9vn79/n2+Pf7+/f4/v4B/PkB+f33CPkAAvn8+vn4/Pv5//gE+vr//AX7+fr6/PsAAAAAAAAAAAAAAAAAAAAAp8sykrPE5MneAc/NLlXACegn+hzI4MytIsggrCCKNToTOcURKCZHO7q/yz4g4Dw9Cfr7+QYF+vkFBfj2/vr3BPcG+ff7BPj59QT7+QL69QQAAAAAAAAAAAAAAAAAAAAApeA/JtMaJOs3+9PqF7woOBClYeHk698nHZer8RQONx/PadW95Cgb3BMPxWa/FjTx7w/0JA0bFCnWBSbZtDniLeLiT+HCNDG4D9o0GsnQ5l3JzeIksLUmsu86Idg9HbwsvxMzD8xC4t8xAsrG1SclKi3KqtxN9tkoxMaV5MbgOdvDy8261Nk4Kws1HM/5wVjgNivWk+i/D/Lj+RUxEk/j4Ns1XiTh5eG4FA/00TQl7Cs67NVDH+JZJCjhK+0m8SyZ3iPVr8bQs8a++hnm4ugnOQ7h5ComEAsi3uLmNCjNtcAjMhIzKt5A6jrIzjQu4SvtAff37/YH+/T1C/v28gz09vUE+PT27+/58vwI8gjyB/LwDwP4CAsC8/jzEAnxBQgGN8XlUQrtLunIBMgl9b7uIxMjPhkfJN3W3CvgzCHsIOzPtrUQG8lYpjGl3Lbq4fPWtsnvRubk6+zI+d3QHivY5iAxzxToDtj3Kj3iEszv7u+8J8XCJSpcyarXKiEpR+It6ecY2uywG7nQDdPn2xzZIi1BGNrN4sohMyvk6bnaJd3O4ta6z2c8KK7K1uAvNBnOw9I8/d4P1NNK+uIbFRMX5unbbg3W5BIz187B4jkaKKzwDyQgDzTLKzU4LPQPBy4Ys9XM5Boe6R8vBOTU3C8Mzu4bWT785dqg3Lf43DflMpzgLfHQQeQgND0gzizeFtLfUObbuA4XH+0/DNDU1tADR9i41BkE1hHOw8fQ0dEVEEQeGibjFy/M0EMUMRgRGzzHP+rzJejUF9qx/dHfysXUEhzAtdU1Kc8kJ8TIwSE2xuo3x/UpDELKSDi89sc2RcjfHT3WG9wMHhfe/B8K6qcqOD213Ac19+PGxsGmwi3aKtXKpt3B5CwULFPnFaUY0MzoUw7SR9zdtB/YCdEuLsoauTHOMdw5F9LYJ0IPJiWyKw0y4tG9GyPpIuTHGtkaxrIsGNnZBcYoFtu2+BPy+9IbJyS3Wgm6BNovNavlKyEd3i47Odzp7ykezQMoJj3dxRkorhUgPSE20CLF9s3hz8k0JTbJwSDh2tY2Jcou9Pgjxd/boTES5DYz4fY3D507GzTqFjPHKdDWUSwP9espSBwm78kyP+kwxRjKp9K91hTdMxjmzfw+ILkF098+5M/EJErZXRsf8d3OP6Yw+N8MFLISVdHl0d34Gebfv9jI2trTQhi/OszMuLwnHkPP4zfBxyuq'),(48,2.073e-05,'CQrGaEIibynBPgTH4MdKTGbwRcrZB+RS3vcIP/POf8HNIwTZSFZEvh0nsLY2qyUQ'),(1,.0001719,'AgGlvr8+xGFcyf46uJyqRU8Cr0+BB7GnvwP+WAOXO6Wxxv1PP1jBwElLS6u+SbRO')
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
