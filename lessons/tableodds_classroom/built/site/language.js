var b=/\{(\w+)(?::([^{}]*))?\}/g,nt=/`[^`]*`|\$[^$]*\$|(?<![\w.,])(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+)(?![.,]?\d)/g,W=globalThis,rt={language:void 0,said:new Map,sent:{},followers:new Set};W.tableoddsWords??=
rt;var i=W.tableoddsWords;function x(t={},e={}){for(let[n,r]of Object.entries(e))i.sent[n]={...i.sent[n],...r};for(let[n,r]of Object.entries(t))i.said.delete(n),i.said.set(n,r);for(let n of i.said.keys())
if(i.said.size<=2e4||!i.said.delete(n))break}function p(t,e){let n=Object.fromEntries(Object.entries(e).map(([s,o])=>[s,String(o??"")])),r=t.replace(b,(s,o)=>n[o]??"");return Object.values(n).includes(
r)||x({[r]:{"":t,...n}}),r}var v=(t,e)=>Object.hasOwn(t,e)?t[e]:void 0;function I(t,e=""){let n=e.match(/^[−-]?[\d,]*\d([./]\d+)?/);if(!n)return v(t.genders,e.toLowerCase())??0;let r=n[1]?2:Number(n[0].replace(/\D/g,""));return t.
plurals[r<200?r:100+r%100]??0}var U=({words:t,locale:e},n)=>v(i.sent[e.split("-")[0]??""]??{},n)??v(t,n);function S(t,e){let n=U(t,e);if(n!==void 0)return typeof n=="string"?n:n[0];let r=e.charAt(0).toLowerCase()+
e.slice(1),s=r===e?void 0:S(t,r);return s&&s.charAt(0).toUpperCase()+s.slice(1)}function L(t,e){let n=i.said.get(e);if(!n){let c=e.trim();return c!==e?c?e.replace(c,()=>L(t,c)):e:S(t,c)??e}let r=n[""]??
"",s=U(t,r);if(s===void 0&&/\p{L}/u.test(r.replace(b,"")))return S(t,e)??e;let a=((typeof s=="object"?s[I(t,n.count)]:s)??r).replace(b,(c,f,w)=>Object.hasOwn(n,f)?w===void 0?L(t,n[f]??""):w.split("|")[I(
t,n[f])]??"":c),l=e===e.trim()?a.trim():a;return r==="{text}"&&/^\p{Ll}/u.test(e)?l.charAt(0).toLowerCase()+l.slice(1):/^\p{Lu}/u.test(e)?l.replace(/(?<=^[¿¡]?)\p{Ll}/u,c=>c.toUpperCase()):l}function y(t,e){
let n=new Intl.NumberFormat(e).formatToParts(123456.7),r=o=>n.find(a=>a.type===o)?.value??"",s={",":r("group"),".":r("decimal")};return t.replace(nt,o=>/^\d/.test(o)?o.replace(/[.,]/g,a=>s[a]??a):o)}function d(t){
let{language:e}=i;if(!e)return t;let n=L(e,t);return/\d[.,]\d/.test(n)?y(n,e.locale):n}var D=["aria-label","placeholder","title","alt"],st="[translate=no], blockquote, code, pre, script, style, textarea, .cm-editor",E=new WeakMap;function F(t,e,n,r,s=d){let o=E.get(t)?.[e],a=o?.[1]===n?
o[0]:n,l=s(a);l!==n&&(E.set(t,{...E.get(t),[e]:[a,l]}),r(l))}var ot=t=>i.language?y(t,i.language.locale):t;function O(t){if(t instanceof Text){let e=t.parentElement;if(e?.closest(st))return;let n=e?.closest(
".to-text, math :not(mtext):not(:has(*))")?ot:d;F(t,"",t.data,r=>t.data=r,n)}else if(t instanceof Element){H(t);for(let e of t.childNodes)O(e)}}function H(t){for(let e of D){let n=t.getAttribute(e);n&&
F(t,e,n,r=>t.setAttribute(e,r))}}var N=new MutationObserver(t=>{for(let{type:e,target:n,addedNodes:r}of t)if(e==="attributes")H(n);else for(let s of e==="childList"?r:[n])G(s);N.takeRecords()}),R="htm\
l";function G(t){if((t instanceof Element?t:t.parentElement)?.closest(R))O(t);else for(let n of t.querySelectorAll?.(R)??[])O(n)}function V(t){let{region:e}=new Intl.Locale(navigator.language);return navigator.
languages.find(n=>n.startsWith(`${t}-`))??(e?`${t}-${e}`:t)}function B(t,e="html"){[i.language,R]=[t,e],N.disconnect();for(let r of i.followers)r();G(document.documentElement);let n={subtree:!0,childList:!0,
characterData:!0,attributeFilter:D};t&&N.observe(document.documentElement,n)}var K={"\xD7":"times","\xF7":"divided by","\u2212":"minus","+":"plus","=":"equals","\u2248":"is about","\u2260":"is not equal to","<":"is less than",">":"is greater than","\u2264":"is at most","\u2265":"\
is at least","\xB1":"plus or minus","\u2229":"intersection","\u222A":"union","\u2032":"prime","|":"given that","\u2223":"given that","\xB2":"squared","\xB3":"cubed","\u221A":"the square root of",\u03C0:"\
pi",\u03C3:"sigma","\u2192":"leads to","\u2713":"","\u2717":""},z={"1/2":"one half","1/3":"one third","2/3":"two thirds","1/4":"one quarter","3/4":"three quarters"},J=(t,e)=>d(p("{top} over {bottom}",
{top:t,bottom:e}));function Q(t){return t.replace(/\bP\(([^()]+)\)/g,(e,n)=>d(p("the probability of {event}",{event:n}))).replace(/\b(\d+|n)!(?= ?[=×÷)]|, and)/g,(e,n)=>d(p("{number} factorial",{number:n}))).
replace(/(\d+|\))\/(\d+|\p{L}\b|(?=[√(]))/gu,(e,n,r)=>z[e]?d(z[e]):J(n,r)).replace(/[^\w\s]/gu,e=>e in K?` ${d(K[e]??"")} `:e).replace(/\s+/g," ").trim()}function T(t){let e=[...t.children].map(T),[
n="",r=""]=e;return t.localName==="mfrac"?/^\d+$/.test(n+r)?`${n}/${r}`:J(n,r):t.localName==="msqrt"?`\u221A ${e.join(" ")},`:t.localName==="msup"&&r==="\u2032"?n+r:t.localName==="msup"?r==="2"?`${n}\xB2`:
d(p("{base} to the power {power},",{base:n,power:r})):e.length?e.join(" ").replace(/\bP \( /,"P("):t.textContent==="!"?d("factorial"):t.textContent??""}var X=".to-text, .to-asked, .to-choice, .to-fill-question, .to-fill-prompt, .to-posed",Y="[role=status], [role=alert], .to-conclusion, .to-fill-hint, .to-meaning",k="h1, h2, p, li, label, figcaption",
it="template, svg, select, textarea, [aria-hidden=true], .to-fill-progress, .to-meaning button";function P(){let[t,e]=[document.documentElement.lang,i.language?.locale??navigator.language],n=speechSynthesis.
getVoices().filter(r=>r.localService&&r.lang.split(/[-_]/)[0]===t);return n.find(r=>r.lang.replace("_","-")===e)??n[0]}function j(t){if(!(t instanceof Element))return t instanceof Text?t.data:"";if(t.
matches(it)||!t.getClientRects().length)return"";if(t.localName==="math")return` ${T(t)} `;let e=[...t.childNodes].map(j).join("");return t.matches(k)?`${e}
`:e}function A(t){let e=P();speechSynthesis.cancel();for(let n of t.join(`
`).split(`
`).map(Q))n&&e&&speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(n),{voice:e,lang:e.lang}))}var m=t=>[...document.querySelectorAll(`:is(main, dialog):is(${t}), main :is(${t})`)].map(j).
filter(e=>e.trim());function at(t){let[e,n]=[m(X),m(Y)],r,s=()=>{let[l,c]=[[...e,...n],[m(X),m(Y)]];[e=[],n=[]]=c;let f=new Set(l.flatMap(g=>g.split(`
`))),w=(e[0]===l[0]?[...n,...e]:e).flatMap(g=>g.split(`
`)),M=[...new Set(w)].filter(g=>!f.has(g));M.length&&A(M)},o=new MutationObserver(()=>{clearTimeout(r),r=setTimeout(s,200)});o.observe(document.body,{subtree:!0,childList:!0,characterData:!0,attributeFilter:[
"hidden"]});let a=({target:l})=>{let c=l.closest(`button, a, input[type=text], textarea, ${k}`);c?.matches(k)&&A([j(c)])};addEventListener("click",a,{signal:t}),t.addEventListener("abort",()=>{clearTimeout(
r),o.disconnect(),speechSynthesis.cancel()}),A(e.length?e:m("h1, h2, p"))}function Z(t){if(!("speechSynthesis"in window))return;let e=Object.assign(document.createElement("button"),{textContent:"Read \
aloud",ariaPressed:"false"}),n,r=o=>{n?.abort(),n=o?new AbortController:void 0,e.ariaPressed=String(o),n&&at(n.signal)},s=()=>{P()||r(!1),P()?e.isConnected||t.after(e):e.remove()};e.onclick=()=>r(!n),
speechSynthesis.addEventListener("voiceschanged",s),addEventListener("pagehide",()=>r(!1)),i.followers.add(s),s()}var[tt,C]=["tableodds language","en"],u=document.querySelector(".to-language"),h=JSON.parse(u.dataset.told??""),ct=[...u.options].map(({value:t})=>t),lt=[...document.querySelectorAll("[data-words]")].
map(t=>({it:t,english:t.innerHTML})),$=C;function _(t){try{return t&&localStorage.setItem(tt,t),localStorage.getItem(tt)}catch{return null}}async function dt(t){let e=await fetch(t);if(!e.ok)throw new Error(
t);return e.json()}async function q(t){u.value=t;let e=t===C?[]:h.parts.map(o=>o.replace("LANGUAGE",t)),n=await Promise.all(e.map(dt)).catch(()=>null);if(u.value!==t)return;if(!n)return q($);let r=o=>Object.
assign({},...n.map(a=>a[o])),s=r("texts");if(n.length||i.language)for(let{it:o,english:a}of lt)o.innerHTML=s[o.dataset.words??""]??a;$=t,h.ours==="html"&&(document.documentElement.lang=t),B(n[0]&&{...n[0],
locale:V(t),words:r("words")},h.ours)}function et(t){let e=new URLSearchParams(location.search).get("lang"),n=[_(),t,...navigator.languages.map(s=>s.split("-")[0])],r=[e,...n].find(s=>s&&ct.includes(s))??
C;r===e&&_(r),(r!==u.value||r!==$)&&q(r)}u.addEventListener("change",()=>{let t=new URL(location.href);t.searchParams.delete("lang"),history.replaceState(null,"",t),_(u.value),q(u.value)});addEventListener(
"tableodds-language",t=>et(t.detail));x(h.said);et();h.ours==="html"&&Z(u);
